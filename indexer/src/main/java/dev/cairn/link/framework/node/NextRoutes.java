package dev.cairn.link.framework.node;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.cairn.core.RelativePaths;
import dev.cairn.link.LinkEnd;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Handlers;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import dev.cairn.link.match.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The routes of Next.js, which follow from the paths of the files in "app" and "pages". */
final class NextRoutes implements Framework {
    private static final Pattern ROUTER_FOLDER = Pattern.compile("(?<=^|/)(?:src/)?(app|pages)/");
    private static final Pattern NOT_A_PAGE = Pattern.compile("_(app|document|error|middleware)|.*\\.(d|test|spec)");
    private static final Pattern INTERCEPTING = Pattern.compile("\\((\\.{1,3})\\)");
    private static final Pattern GROUP_OR_SLOT = Pattern.compile("\\([^)]*\\)|@.*");
    private static final Pattern DYNAMIC = Pattern.compile("\\[{1,2}(\\.\\.\\.)?([^\\[\\]]+)]{1,2}");
    private static final List<String> CONFIGS =
            List.of("next.config.js", "next.config.mjs", "next.config.ts", "next.config.cjs", "next.config.mts");

    /** @param project the application's folder, with a slash at its end unless it is "" */
    private record Place(String project, boolean appRouter, List<String> folders, String name) {}

    @Override
    public boolean isUsedIn(SourceFile file) {
        return placeOf(file) != null;
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        Place place = Objects.requireNonNull(placeOf(file));
        String path = basePath(configOf(file, place.project())) + pathOf(place);
        boolean byMethod = place.appRouter() && place.name().equals("route");
        boolean api =
                !place.appRouter() && Iterables.getFirst(place.folders(), "").equals("api");
        Scripts.exports(file).forEach((name, line) -> {
            if (byMethod ? name.matches("GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS") : name.equals("default")) {
                String method = byMethod ? name : api ? Route.ANY_METHOD : "GET";
                findings.route("", method, path, handler(file, name), line);
            }
        });
    }

    private static @Nullable Place placeOf(SourceFile file) {
        Matcher folder = ROUTER_FOLDER.matcher(file.path());
        while (folder.find()) {
            String project = file.path().substring(0, folder.start());
            Place place = new Place(
                    project,
                    folder.group(1).equals("app"),
                    Splitter.on('/')
                            .omitEmptyStrings()
                            .splitToList(RelativePaths.parent(file.path().substring(folder.end()))),
                    RelativePaths.stem(file.path()));
            if (isRouted(place) && isApplication(file, project)) {
                return place;
            }
        }
        return null;
    }

    private static boolean isRouted(Place place) {
        return place.appRouter()
                ? (place.name().equals("page") || place.name().equals("route"))
                        && place.folders().stream().noneMatch(folder -> folder.startsWith("_"))
                : !NOT_A_PAGE.matcher(place.name()).matches();
    }

    /** In some monorepos only the root has a package.json. */
    private static boolean isApplication(SourceFile file, String project) {
        return (Packages.dependsOn(file, "next")
                        && Packages.folderOf(file).equals(CharMatcher.is('/').trimTrailingFrom(project)))
                || configOf(file, project) != null;
    }

    private static @Nullable SourceFile configOf(SourceFile file, String project) {
        return Lists.firstOf(CONFIGS, name -> file.sources().at(project + name));
    }

    private static String pathOf(Place place) {
        List<String> segments = place.appRouter()
                ? appSegments(place.folders())
                : Lists.concat(place.folders(), place.name().equals("index") ? List.of() : List.of(place.name()));
        return DYNAMIC.matcher("/" + String.join("/", segments).replace("%5F", "_"))
                .replaceAll(found -> found.group(1) == null ? "{$2}" : "{*$2}");
    }

    /** A folder such as "(..)photo" answers for that segment one level up, and "(...)photo" for it at the root. */
    private static List<String> appSegments(List<String> folders) {
        List<String> segments = new ArrayList<>();
        for (String folder :
                Lists.filter(folders, GROUP_OR_SLOT.asMatchPredicate().negate())) {
            INTERCEPTING.matcher(folder).results().forEach(marker -> {
                int up = marker.group(1).equals("...")
                        ? segments.size()
                        : marker.group(1).length() - 1;
                segments.subList(Math.max(0, segments.size() - up), segments.size())
                        .clear();
            });
            segments.add(INTERCEPTING.matcher(folder).replaceAll(""));
        }
        return segments;
    }

    private static String basePath(@Nullable SourceFile config) {
        for (Code settings : config == null ? List.<Code>of() : Scripts.objectsIn(config.root())) {
            // Plugins and functions wrap the settings, but they are never a part of another literal.
            boolean nested = Objects.requireNonNull(settings.node().parent())
                    .type()
                    .name()
                    .matches("pair|array");
            Code base = nested ? null : settings.entries().get("basePath");
            if (base != null) {
                // A base that only some builds have is left out.
                return base.texts().contains("") ? "" : base.text();
            }
        }
        return "";
    }

    private static LinkEnd.Target handler(SourceFile file, String name) {
        Symbol exported = file.symbol(name);
        if (exported == null) {
            return file.root().target();
        }
        Code value = exported.kind().isVariable() || exported.kind().isExport() ? exported.value() : null;
        return value == null ? exported.target() : Handlers.of(value);
    }
}
