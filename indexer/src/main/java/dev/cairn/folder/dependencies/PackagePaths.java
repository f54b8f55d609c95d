package dev.cairn.folder.dependencies;

import dev.cairn.api.SearchRequest;
import dev.cairn.core.Globs;
import dev.cairn.core.RelativePaths;
import dev.cairn.link.Lists;
import dev.cairn.query.cite.Citation;
import dev.cairn.source.packages.Dependency;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which files a search's `path` and `exclude` leave. A file goes by its path in the package, with or without the
 * package's name or label before it, and by its path on the disk.
 */
final class PackagePaths {
    private final List<String> wanted;
    private final List<String> unwanted;
    private final Globs wantedGlobs;
    private final Globs unwantedGlobs;

    PackagePaths(SearchRequest request) {
        String path = request.path();
        this.wanted = path == null || path.isBlank()
                ? List.of()
                : Citation.readings(path.strip()).stream()
                        .map(Citation::path)
                        // The first part of group:artifact reads as a file's name.
                        .filter(reading -> reading.equals(path.strip()) || reading.contains("/"))
                        .map(PackagePaths::plain)
                        .distinct()
                        .toList();
        this.unwanted = Lists.map(request.exclude(), PackagePaths::plain);
        this.wantedGlobs = new Globs(wanted);
        this.unwantedGlobs = new Globs(unwanted);
    }

    /** What a person may call a package, in lower case. */
    static Set<String> namesOf(InstalledPackage installed) {
        Dependency dependency = installed.dependency();
        String artifact = dependency.name().substring(dependency.name().indexOf(':') + 1);
        return Stream.concat(
                        Stream.of(installed.label(), dependency.name(), artifact), dependency.importNames().stream())
                .map(name -> name.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }

    /** Whether `path` starts with one of the package's names. */
    boolean names(InstalledPackage installed) {
        return wanted.stream()
                .map(path -> path.toLowerCase(Locale.ROOT))
                .anyMatch(path -> namesOf(installed).stream()
                        .anyMatch(name -> !name.isEmpty() && RelativePaths.isWithin(path, name)));
    }

    /** Tests the paths in a package that has source. */
    Predicate<String> in(InstalledPackage installed) {
        Set<String> names = namesOf(installed);
        Predicate<String> isName = given -> names.contains(given.toLowerCase(Locale.ROOT));
        if (unwanted.stream().anyMatch(isName)) {
            return path -> false;
        }
        boolean all = wanted.isEmpty() || wanted.stream().anyMatch(isName);
        Predicate<String> isWanted = matcher(installed, wanted, wantedGlobs);
        Predicate<String> isUnwanted = matcher(installed, unwanted, unwantedGlobs);
        return path -> (all || isWanted.test(path)) && (unwanted.isEmpty() || !isUnwanted.test(path));
    }

    /** A bare name or a glob is not matched against the folders above the package, where "lib" would match all. */
    private static Predicate<String> matcher(InstalledPackage installed, List<String> given, Globs globs) {
        Path base = installed.base();
        List<String> starts =
                List.of("", installed.label() + "/", installed.dependency().name() + "/");
        List<String> onDisk = new ArrayList<>(List.of(base + "/"));
        if (base.startsWith(installed.project())) {
            onDisk.add(installed.project().relativize(base) + "/");
            PackageRules.linkTo(installed.dependency(), base).ifPresent(link -> onDisk.add(link + "/"));
        }
        Globs anchored = new Globs(given.stream()
                .filter(glob -> glob.contains("/") && !glob.startsWith("*"))
                .toList());
        return path -> starts.stream().anyMatch(start -> globs.matches(start + path))
                || onDisk.stream()
                        .map(start -> start + path)
                        .anyMatch(whole -> anchored.matches(whole)
                                || given.stream().anyMatch(prefix -> RelativePaths.isWithin(whole, prefix)));
    }

    private static String plain(String path) {
        return path.strip().replaceAll("^\\./(?=.)|(?<=.)/$", "");
    }
}
