package dev.cairn.server.render;

import dev.cairn.api.History;
import dev.cairn.core.Texts;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a target's commits, and the files that change with it. */
record HistoryText(History history, int total, Envelope envelope) {
    String write(int count) {
        StringBuilder out = new StringBuilder("commits: " + (total == 0 ? "none" : total) + order(count) + "\n");
        for (int i = 0; i < count; i++) {
            out.append(CommitLines.of(history.commits().get(i), i == 0));
        }
        return history.changedWith().isEmpty()
                ? out.toString()
                : out
                        + history.changedWith().stream()
                                .map(file -> "%s (%d)".formatted(envelope.path(file.root(), file.path()), file.count()))
                                .collect(Collectors.joining(", ", "changed with: ", "\n"));
    }

    /** A commit's date is its author's, and it may have been merged later. */
    private String order(int count) {
        List<String> days = history.commits().stream()
                .limit(count)
                .map(commit -> Texts.head(commit.date(), 10))
                .toList();
        return days.equals(days.stream().sorted(Comparator.reverseOrder()).toList())
                ? ""
                : " (the last to be merged is first)";
    }
}
