package dev.cairn.server.render;

import dev.cairn.api.Overview;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes a folder at a glance, for when there is no time for its map. */
public final class OverviewText {
    private static final int LANGUAGES = 5;
    private static final int FOLDERS = 10;

    private OverviewText() {}

    public static String write(Overview folder, Envelope envelope) {
        String head = "%s: %s (%s)\nfolders (files): %s\nmost used:\n"
                .formatted(
                        folder.root(),
                        Cite.count(folder.files(), "file"),
                        pairs(folder.languages(), LANGUAGES),
                        pairs(folder.packages(), FOLDERS));
        return envelope.text(
                folder.mostUsed().size(),
                count -> head
                        + Cite.linePer(
                                folder.mostUsed().subList(0, count),
                                used -> " "
                                        + Cite.join(
                                                envelope.cite(used.place()),
                                                Cite.name(used.place().symbol(), null)))
                        + "expand_graph with relation outline adds modules, entry points and routes.");
    }

    private static String pairs(Map<String, Integer> counts, int most) {
        return counts.entrySet().stream()
                .limit(most)
                .map(pair -> Cite.line(pair.getKey()) + " " + pair.getValue())
                .collect(Collectors.joining(", "));
    }
}
