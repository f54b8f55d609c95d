package dev.cairn.server.render;

import dev.cairn.api.Place;
import dev.cairn.api.ProjectMap;
import dev.cairn.api.ProjectMap.EntryPoint;
import dev.cairn.api.ProjectMap.MapModule;
import dev.cairn.api.ProjectMap.RouteGroup;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the map in as much detail as fits. Every list gets shorter before any module is left out. */
final class MapText {
    /** The level at which no list is cut. Level 0 has only the modules' paths and one item of each other section. */
    private static final int FULL = 30;

    /** Modules under a longer folder are written below it. */
    private static final int SHORT_FOLDER = 12;

    private static final int LONG_PATH = 55;
    private static final int MOST_PARTS = 12;

    private final ProjectMap map;
    private final Envelope envelope;
    private final ModuleNames names;
    private final int offset;
    private final int total;

    MapText(ProjectMap map, int offset, int total, Envelope envelope) {
        this.map = map;
        this.envelope = envelope;
        this.names = new ModuleNames(map);
        this.offset = offset;
        this.total = total;
    }

    String write() {
        if (map.folders().isEmpty()) {
            return envelope.text("No folder is indexed yet.");
        }
        int modules = map.modules().size();
        int level = Envelope.largest(0, FULL, each -> envelope.fits(text(each, modules)));
        return envelope.text(modules, count -> text(level, count));
    }

    private String text(int level, int count) {
        StringBuilder out = new StringBuilder();
        List<MapModule> shown = map.modules().subList(0, count);
        for (ProjectMap.Folder folder : map.folders()) {
            List<MapModule> own = shown.stream()
                    .filter(module -> module.root().equals(folder.root())
                            && (folder.path().equals(".") || RelativePaths.isWithin(module.path(), folder.path())))
                    .toList();
            out.append(head(folder, level)).append(modules(own, folder, level));
        }
        if (offset == 0) {
            out.append(cycles(level))
                    .append(entryPoints(level))
                    .append(routes(level))
                    .append(models(level));
        }
        int left = total - offset - count;
        if (left > 0) {
            return out
                    + "truncated: %s; go on with offset=%d.".formatted(Cite.count(left, "more module"), offset + count);
        }
        return out + (level < FULL ? "truncated: for more, outline one module, or raise max_chars." : "");
    }

    private static String head(ProjectMap.Folder folder, int level) {
        return "%s: %s, %s%s\n"
                        .formatted(
                                ModuleNames.absolute(folder.root(), folder.path()),
                                Cite.count(folder.files(), "file"),
                                Cite.count(folder.lines(), "line"),
                                folder.languages().isEmpty() ? "" : " (" + pairs(folder.languages(), 3 + level) + ")")
                + (folder.summary().isEmpty() || level == 0 ? "" : folder.summary() + "\n");
    }

    private String modules(List<MapModule> modules, ProjectMap.Folder folder, int level) {
        StringBuilder out = new StringBuilder(modules.isEmpty() ? "" : "modules (files):\n");
        String base = "";
        String previous = "";
        for (MapModule module : modules) {
            String parent = RelativePaths.parent(module.path());
            if (base.isEmpty() || !module.path().startsWith(base)) {
                boolean isShared = parent.length() > SHORT_FOLDER
                        && modules.stream()
                                        .filter(other -> RelativePaths.parent(other.path())
                                                .equals(parent))
                                        .count()
                                > 2;
                base = isShared ? parent + "/" : "";
                out.append(isShared && !parent.equals(previous) ? base + "\n" : "");
            }
            previous = module.path();
            String indent = base.isEmpty() ? "" : " ";
            String summary =
                    level == 0 || module.summary().isEmpty() || module.path().equals(folder.path())
                            ? ""
                            : "— " + Texts.abbreviate(module.summary(), 50 + 12 * level);
            boolean hasModules = modules.stream().anyMatch(other -> other.path().startsWith(module.path() + "/"));
            String files = "(%d%s)"
                    .formatted(module.files(), hasModules || (module.path().equals(".") && total > 1) ? " other" : "");
            out.append(indent + Cite.join(Cite.line(module.path().substring(base.length())), files, summary) + "\n");
            String details = details(module, level);
            out.append(details.isEmpty() ? "" : indent + " " + details + "\n");
        }
        boolean withOthers = !folder.otherFolders().isEmpty() && level > 0 && offset == 0;
        return out + (withOthers ? "other folders: " + pairs(folder.otherFolders(), 2 + level) + "\n" : "");
    }

    private String details(MapModule module, int level) {
        Function<String, String> name = path -> names.of(module.root(), path);
        return Stream.of(
                        list(
                                "central: ",
                                module.symbols(),
                                Math.min(level, 1 + level / 2),
                                place -> Cite.name(place.symbol(), null),
                                false),
                        list("uses ", module.uses(), level == 0 ? 0 : level + 1, name, true),
                        list("requests ", module.requests(), 2 * level, name, true),
                        list("events to ", module.deliversTo(), 2 * level, name, true),
                        list("has ", module.parts(), Math.min(level / 2, MOST_PARTS), folder -> folder + "/", true))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
    }

    private String cycles(int level) {
        Path root = map.folders().get(0).root();
        String cycles = list(
                "",
                map.cycles(),
                level == FULL ? map.cycles().size() : 1 + level / 2,
                cycle -> {
                    List<String> stops =
                            cycle.stream().map(path -> names.of(root, path)).toList();
                    return stops.size() == 2
                            ? String.join(" ⇄ ", stops)
                            : String.join(" → ", stops) + " → " + stops.get(0);
                },
                true);
        return total < 2 ? "" : "cycles: " + (cycles.isEmpty() ? "none" : cycles) + "\n";
    }

    private String entryPoints(int level) {
        StringBuilder out = new StringBuilder(
                "entry points: " + (map.entryPointsTotal() == 0 ? "none found" : map.entryPointsTotal()) + "\n");
        Cite.group(map.entryPoints(), EntryPoint::role).forEach((role, entries) -> {
            int count = role.compareTo(ProjectMap.Role.MAIN) <= 0 ? 1 + 2 * level : 1 + level / 2;
            out.append(
                    role == ProjectMap.Role.CONSUMER
                            ? consumers(entries, level)
                            : " "
                                    + list(
                                            Cite.word(role) + ": ",
                                            entries,
                                            level == FULL ? entries.size() : count,
                                            this::entry,
                                            true)
                                    + "\n");
        });
        return out.toString();
    }

    /** Services often have consumers of one name, so each module has a line. */
    private String consumers(List<EntryPoint> entries, int level) {
        Map<String, List<EntryPoint>> byModule = Cite.group(entries, entry -> moduleOf(entry.place()));
        int each = level == FULL ? entries.size() : 1 + level / byModule.size();
        Function<EntryPoint, String> name = entry -> entry.place().symbol() == null
                ? entry(entry)
                : Cite.join(Cite.line(entry.place().symbol()), detail(entry));
        return Cite.linePer(
                byModule.entrySet().stream().limit(1 + level).toList(),
                module -> list(" consumer in " + module.getKey() + ": ", module.getValue(), each, name, true));
    }

    private static @Nullable String detail(EntryPoint entry) {
        return entry.detail() == null ? null : "(" + Cite.line(entry.detail()) + ")";
    }

    /** A long path gives way to the symbol, which is a target too. */
    private String entry(EntryPoint entry) {
        Place place = entry.place();
        String detail = detail(entry);
        if (place.symbol() != null
                && entry.role() != ProjectMap.Role.COMMAND
                && place.path().length() > LONG_PATH) {
            return Cite.join(Cite.line(place.symbol()), "in", moduleOf(place), detail);
        }
        String where = cite(place) + (place.kind().equals("file") ? "" : ":" + place.startLine());
        String own = Cite.simpleName(place);
        return Cite.join(where, own.equalsIgnoreCase(entry.role().name()) ? null : own, detail);
    }

    private String routes(int level) {
        if (map.routesTotal() == 0) {
            return "";
        }
        Map<String, List<RouteGroup>> byModule =
                Cite.group(map.routeGroups(), group -> names.of(group.root(), group.module()));
        int each = level == FULL ? map.routeGroups().size() : Math.max(1, level * 4 / Math.min(4, byModule.size()));
        List<String> modules = byModule.keySet().stream()
                .limit(level == FULL ? byModule.size() : 1 + 2 * level)
                .toList();
        return "routes: %d (the relation routes gives their handlers)\n".formatted(map.routesTotal())
                + Cite.linePer(
                        modules,
                        module -> list(
                                " " + module + ": ",
                                byModule.getOrDefault(module, List.of()),
                                each,
                                group -> Cite.line(group.pattern()) + (group.routes() > 1 ? " " + group.routes() : ""),
                                true))
                + (modules.size() < byModule.size()
                        ? " and in " + Cite.count(byModule.size() - modules.size(), "more module") + "\n"
                        : "");
    }

    private String models(int level) {
        List<Place> shown = map.models().stream().limit(2L * level).toList();
        Map<String, List<Place>> byFile = Cite.group(shown, this::cite);
        // Where each has a file of its own, its name is enough to find it.
        Map<String, List<Place>> grouped = byFile.size() <= 3 ? byFile : Cite.group(shown, this::moduleOf);
        return shown.isEmpty()
                ? ""
                : "models:\n"
                        + Cite.linePer(
                                grouped.entrySet(),
                                group -> list(
                                        " " + group.getKey() + ": ",
                                        group.getValue(),
                                        shown.size(),
                                        place -> Cite.name(place.symbol(), null),
                                        false));
    }

    private String moduleOf(Place place) {
        return map.modules().stream()
                .filter(module ->
                        module.root().equals(place.root()) && RelativePaths.isWithin(place.path(), module.path()))
                .reduce((outer, inner) -> inner)
                .map(module -> names.of(module.root(), module.path()))
                .orElseGet(() -> cite(place));
    }

    private String cite(Place place) {
        return envelope.path(place.root(), place.path());
    }

    private static String pairs(Map<String, Integer> counts, int most) {
        return list("", List.copyOf(counts.entrySet()), most, pair -> pair.getKey() + " " + pair.getValue(), false);
    }

    /** "" if nothing is shown. */
    private static <T> String list(String label, List<T> items, int most, Function<T, String> name, boolean countRest) {
        if (items.isEmpty() || most <= 0) {
            return "";
        }
        return label
                + items.stream().limit(most).map(name).collect(Collectors.joining(", "))
                + (countRest && items.size() > most ? " +" + (items.size() - most) : "");
    }
}
