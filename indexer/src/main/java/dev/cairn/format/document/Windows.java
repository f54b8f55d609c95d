package dev.cairn.format.document;

import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Lists;
import dev.cairn.core.Lines;
import java.util.ArrayList;
import java.util.List;

/** Cuts a range of lines into overlapping windows that the embedding model reads whole. A line is never cut. */
public record Windows(DocumentSettings settings) {
    /** Lines, from first to last. */
    public record Range(int first, int last) {}

    /** For the file's name and the model's own markers, which are embedded with each window. */
    private static final int RESERVED_TOKENS = 16;

    /** Windows that cover every line of the range that is not blank, and neither start nor end with a blank one. */
    public List<Range> cut(Lines text, int first, int last, String heading) {
        List<String> lines = first > last
                ? List.of()
                : Lists.transform(ContiguousSet.closed(first, last).asList(), text::line);
        return cut(lines, heading).stream()
                .map(window -> new Range(first + window.first(), first + window.last()))
                .toList();
    }

    /** Without the blank lines at either end. */
    static Range trimmed(Lines text, int first, int last) {
        int start = first;
        int end = last;
        while (start < end && text.line(start).isBlank()) {
            start++;
        }
        while (start < end && text.line(end).isBlank()) {
            end--;
        }
        return new Range(start, end);
    }

    /** The same for rows or other parts that are never cut, by their indexes. */
    public List<Range> cut(List<String> parts, String heading) {
        int budget = Math.max(
                settings.windowTokens() / 2, settings.windowTokens() - RESERVED_TOKENS - WordPieces.count(heading));
        int[] before = new int[parts.size() + 1];
        for (int part = 0; part < parts.size(); part++) {
            before[part + 1] = before[part] + WordPieces.count(parts.get(part));
        }
        List<Range> windows = new ArrayList<>();
        int count = before.length - 1;
        int covered = 0;
        while (before[covered] < before[count]) {
            int fresh = skipBlank(before, covered);
            int start = skipBlank(before, overlapStart(before, fresh, budget));
            covered = end(before, start, fresh, budget);
            windows.add(new Range(start, covered - 1));
        }
        return windows;
    }

    private static int skipBlank(int[] before, int from) {
        int line = from;
        while (before[line + 1] == before[line]) {
            line++;
        }
        return line;
    }

    /** Goes back from the first line that no window has yet, as far as the overlap and the budget allow. */
    private int overlapStart(int[] before, int fresh, int budget) {
        int overlap = Math.min(budget * settings.overlapPercent() / 100, budget - (before[fresh + 1] - before[fresh]));
        int start = fresh;
        while (start > 0 && before[fresh] - before[start - 1] <= overlap) {
            start--;
        }
        return start;
    }

    /** The line after the window. What remains is shared evenly, so that the last window is not tiny. */
    private int end(int[] before, int start, int fresh, int budget) {
        int count = before.length - 1;
        int remaining = before[count] - before[start];
        int overlap = budget * settings.overlapPercent() / 100;
        int windowsLeft = Math.max(1, (remaining - overlap + budget - overlap - 1) / (budget - overlap));
        int share = (remaining + (windowsLeft - 1) * overlap) / windowsLeft;
        int end = fresh + 1;
        while (end < count && before[end] - before[start] < share && before[end + 1] - before[start] <= budget) {
            end++;
        }
        while (before[end] == before[end - 1]) {
            end--;
        }
        return end;
    }
}
