package dev.cairn.server.render;

import dev.cairn.api.GraphResult;
import dev.cairn.api.GraphResult.GraphEdge;
import dev.cairn.api.HttpRoute;
import dev.cairn.api.Place;
import dev.cairn.api.ProjectMap;
import dev.cairn.api.ProjectMap.MapModule;
import dev.cairn.api.Resolution;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Draws edges, routes or the map, for pasting into a review. A dashed arrow is an edge that is not proven. */
public enum Diagram {
    MERMAID,
    DOT;

    /** Mermaid reads markup in labels, and takes any character as a numeric entity. */
    private static final Pattern MARKUP = Pattern.compile("[\"<>&#`$%\\\\*]");

    /** Several sites between the same two places make one arrow. */
    public String draw(GraphResult result) {
        ProjectMap map = result.map();
        String body = map != null ? modules(map) : places(result);
        return switch (this) {
            case MERMAID -> "flowchart LR\n" + body;
            case DOT -> "digraph cairn {\n  rankdir=LR;\n  node [shape=box];\n" + body + "}\n";
        };
    }

    private String modules(ProjectMap map) {
        ModuleNames names = new ModuleNames(map);
        Map<String, String> ids = new HashMap<>();
        StringBuilder out = new StringBuilder();
        for (MapModule module : map.modules()) {
            String label =
                    Cite.line(names.of(module.root(), module.path())) + "\n" + Cite.count(module.files(), "file");
            declare(ModuleNames.absolute(module.root(), module.path()), label, ids, out);
        }
        for (MapModule module : map.modules()) {
            String from = Objects.requireNonNull(ids.get(ModuleNames.absolute(module.root(), module.path())));
            new TreeMap<>(Map.of("uses", module.uses(), "requests", module.requests(), "delivers", module.deliversTo()))
                    .forEach((label, paths) -> paths.forEach(path -> {
                        String to = declare(
                                ModuleNames.absolute(module.root(), path),
                                Cite.line(names.of(module.root(), path)),
                                ids,
                                out);
                        out.append(arrow(from, to, label, true));
                    }));
        }
        return out.toString();
    }

    private String places(GraphResult result) {
        Map<String, String> ids = new HashMap<>();
        StringBuilder out = new StringBuilder();
        Stream<Place> listed = Stream.of(result.targets(), result.symbols())
                .filter(Objects::nonNull)
                .flatMap(List::stream);
        Stream.concat(listed, result.edges().stream().flatMap(edge -> Stream.of(edge.from(), edge.to())))
                .forEach(place -> declare(key(place), label(place), ids, out));
        Function<Place, String> id = place -> Objects.requireNonNull(ids.get(key(place)));
        Set<String> arrows = new LinkedHashSet<>();
        for (GraphEdge edge : result.edges()) {
            boolean proven = edge.resolution() == Resolution.RESOLVED;
            String label = Cite.join(Cite.word(edge.type()), proven ? null : Cite.word(edge.resolution()));
            arrows.add(arrow(id.apply(edge.from()), id.apply(edge.to()), label, proven));
        }
        for (HttpRoute route : Objects.requireNonNullElse(result.routes(), List.<HttpRoute>of())) {
            String from = declare(RouteReply.label(route), RouteReply.label(route), ids, out);
            arrows.add(arrow(from, declare(key(route.handler()), label(route.handler()), ids, out), "handler", true));
        }
        return out + String.join("", arrows);
    }

    /** Writes a node unless it is there, and returns its id. */
    private String declare(String key, String label, Map<String, String> ids, StringBuilder out) {
        String id = "n" + (ids.size() + 1);
        return ids.computeIfAbsent(key, unused -> {
            out.append(node(id, label));
            return id;
        });
    }

    private static String label(Place place) {
        return EdgeList.name(place) + "\n" + where(place);
    }

    private String node(String id, String label) {
        return switch (this) {
            case MERMAID -> {
                String escaped = MARKUP.matcher(label)
                        .replaceAll(found -> "#" + (int) found.group().charAt(0) + ";");
                yield "  %s[\"%s\"]\n".formatted(id, escaped.replace("\n", "<br>"));
            }
            case DOT -> {
                String escaped = label.replace("\\", "\\\\").replace("\"", "\\\"");
                yield "  %s [label=\"%s\"];\n"
                        .formatted(id, escaped.replace("&", "&amp;").replace("\n", "\\n"));
            }
        };
    }

    private String arrow(String from, String to, String label, boolean proven) {
        return switch (this) {
            case MERMAID -> "  %s %s|%s| %s\n".formatted(from, proven ? "-->" : "-.->", label, to);
            case DOT -> "  %s -> %s [label=\"%s\"%s];\n".formatted(from, to, label, proven ? "" : ", style=dashed");
        };
    }

    private static String where(Place place) {
        return Cite.timed("", place.startS(), place.endS(), place.missing())
                .orElseGet(() -> Cite.line(Cite.file(place.path(), place.dependency())) + ":" + place.startLine());
    }

    /** A moment has no id. */
    private static String key(Place place) {
        return place.file() + " " + place.id() + " " + place.startS();
    }
}
