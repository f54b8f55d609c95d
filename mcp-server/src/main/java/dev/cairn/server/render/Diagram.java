package dev.cairn.server.render;

import dev.cairn.api.GraphResult;
import dev.cairn.api.GraphResult.GraphEdge;
import dev.cairn.api.Place;
import dev.cairn.api.Resolution;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Draws edges for pasting into a review. A dashed arrow is an edge that is not proven. */
public enum Diagram {
    MERMAID,
    DOT;

    /** Mermaid reads markup in labels, and takes any character as a numeric entity. */
    private static final Pattern MARKUP = Pattern.compile("[\"<>&#`$%\\\\*]");

    /** Several sites between the same two places make one arrow. */
    public String draw(GraphResult result) {
        Map<String, String> ids = new HashMap<>();
        StringBuilder out = new StringBuilder();
        Stream<Place> listed = Stream.of(result.targets(), result.symbols())
                .filter(Objects::nonNull)
                .flatMap(List::stream);
        Stream.concat(listed, result.edges().stream().flatMap(edge -> Stream.of(edge.from(), edge.to())))
                .forEach(place -> {
                    String id = "n" + (ids.size() + 1);
                    if (ids.putIfAbsent(key(place), id) == null) {
                        out.append(node(id, EdgeList.name(place) + "\n" + where(place)));
                    }
                });
        Function<Place, String> id = place -> Objects.requireNonNull(ids.get(key(place)));
        Set<String> arrows = new LinkedHashSet<>();
        for (GraphEdge edge : result.edges()) {
            boolean proven = edge.resolution() == Resolution.RESOLVED;
            String label = Cite.join(Cite.word(edge.type()), proven ? null : Cite.word(edge.resolution()));
            arrows.add(arrow(id.apply(edge.from()), id.apply(edge.to()), label, proven));
        }
        String body = out + String.join("", arrows);
        return switch (this) {
            case MERMAID -> "flowchart LR\n" + body;
            case DOT -> "digraph cairn {\n  rankdir=LR;\n  node [shape=box];\n" + body + "}\n";
        };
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
                .orElseGet(() -> Cite.line(place.path()) + ":" + place.startLine());
    }

    /** A moment has no id. */
    private static String key(Place place) {
        return place.file() + " " + place.id() + " " + place.startS();
    }
}
