package dev.cairn.server.render;

import dev.cairn.api.GraphResult;
import dev.cairn.api.Place;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Sums up the references of a name: a line for each definition, with the count of its uses. */
public final class DefinitionLines {
    /** A name with more definitions says too little about what is meant. */
    public static final int MOST = 5;

    private DefinitionLines() {}

    /** "" unless the name is that of a few symbols, or of a setting. Paths are relative to {@code folder}. */
    public static String write(String name, Path folder, GraphResult references) {
        List<GraphResult> answers = Objects.requireNonNullElse(references.answers(), List.of(references));
        if (references.candidates() != null && references.truncated()) {
            return "";
        }
        String lines = Cite.linePer(
                answers.stream().filter(answer -> isNamed(answer, name)).toList(), answer -> line(answer, folder));
        int mentions = Objects.requireNonNullElse(references.mentionsTotal(), 0);
        return lines.isEmpty() || mentions == 0
                ? lines
                : lines + "%s %s may be uses too.\n".formatted(Cite.count(mentions, "other line"), "with " + name);
    }

    /** A target may also be taken for a file. */
    private static boolean isNamed(GraphResult answer, String name) {
        return GraphReply.isSetting(answer)
                || answer.targets().stream()
                        .anyMatch(target -> target.symbol() != null && name.endsWith(Cite.simpleName(target)));
    }

    private static String line(GraphResult answer, Path folder) {
        Place place = answer.targets().get(0);
        Map<String, Integer> counts = Objects.requireNonNullElse(answer.counts(), Map.of());
        int uses = answer.total() + counts.getOrDefault("callers", 0);
        String path = folder.relativize(place.root().resolve(place.path())).toString();
        String others = String.join(
                "",
                Stream.of("implementation", "route")
                        .filter(noun -> counts.getOrDefault(noun + "s", 0) > 0)
                        .map(noun -> ", " + Cite.count(counts.getOrDefault(noun + "s", 0), noun))
                        .toList());
        return Cite.join(
                Cite.place(path, place.startLine(), place.endLine(), null),
                Cite.name(place.symbol(), null),
                "(" + Cite.count(uses, "use") + others + ")",
                place.signature() == null || place.signature().isBlank() ? null : "— " + Cite.line(place.signature()));
    }
}
