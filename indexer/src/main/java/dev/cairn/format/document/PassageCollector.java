package dev.cairn.format.document;

import dev.cairn.core.Lines;
import dev.cairn.format.Passage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects the passages of one text, in order, cutting each long part into windows. */
public final class PassageCollector {

    private final Windows windows;
    private final Lines text;
    private final List<Passage> passages = new ArrayList<>();

    public PassageCollector(Windows windows, Lines text) {
        this.windows = windows;
        this.text = text;
    }

    /** One section per heading, and one before the first. */
    public static List<Passage> ofSections(Windows windows, Lines text, List<Heading> headings) {
        PassageCollector passages = new PassageCollector(windows, text);
        passages.add(
                "",
                "section",
                null,
                1,
                headings.isEmpty() ? text.count() : headings.get(0).line() - 1,
                -1);
        HeadingPath open = new HeadingPath();
        Map<Heading, Integer> openings = new HashMap<>();
        for (int index = 0; index < headings.size(); index++) {
            Heading heading = headings.get(index);
            int parent = openings.getOrDefault(open.enter(heading), -1);
            int last = index + 1 < headings.size() ? headings.get(index + 1).line() - 1 : text.count();
            openings.put(heading, passages.add("", "section", open.path(), heading.line(), last, parent));
        }
        return passages.list();
    }

    /** Windows that stand each for itself, for a text without structure. */
    public static List<Passage> ofWindows(Windows windows, Lines text, String kind) {
        return windows.cut(text, 1, text.count(), "").stream()
                .map(window -> Passage.ofLines(kind, window.first(), window.last()))
                .toList();
    }

    /** The index of the last passage that starts at or before a line. */
    public static int indexAt(List<Passage> passages, int line) {
        int low = 0;
        int high = passages.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (passages.get(middle).startLine() <= line) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** The index of the passage that this one continues, or else its own. */
    public static int opening(List<Passage> passages, int index) {
        return passages.get(index).continuation() ? passages.get(index).parent() : index;
    }

    /** Adds one part, and returns the index of its first passage, or -1 if it is blank. */
    public int add(String symbol, String kind, @Nullable String heading, int first, int last, int parent) {
        return add(symbol, kind, heading, new Windows.Range(first, last), parent, 0);
    }

    void addPage(int page, @Nullable String title, int first, int last) {
        add("", "page", title, new Windows.Range(first, last), -1, page);
    }

    private int add(String symbol, String kind, @Nullable String heading, Windows.Range lines, int parent, int page) {
        List<Windows.Range> ranges = windows.cut(text, lines.first(), lines.last(), heading == null ? symbol : heading);
        int opening = passages.size();
        for (Windows.Range range : ranges) {
            boolean continuation = passages.size() > opening;
            int extentEnd =
                    continuation ? range.last() : ranges.get(ranges.size() - 1).last();
            passages.add(new Passage(
                    symbol,
                    kind,
                    range.first(),
                    range.last(),
                    extentEnd,
                    range.first(),
                    continuation ? opening : parent,
                    continuation,
                    "",
                    null,
                    heading,
                    page));
        }
        return ranges.isEmpty() ? -1 : opening;
    }

    public List<Passage> list() {
        return List.copyOf(passages);
    }
}
