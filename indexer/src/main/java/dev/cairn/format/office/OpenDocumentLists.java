package dev.cairn.format.office;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.xml.sax.Attributes;

/** Numbers the items of an OpenDocument's lists, by their styles. */
final class OpenDocumentLists {
    private static final int DEEPEST = 10;

    private record Level(String format, String prefix, String suffix, int first, int shownLevels) {}

    private record Open(String style, ListNumbers numbers) {}

    private final Map<String, Map<Integer, Level>> styles = new HashMap<>();
    private final Map<String, ListNumbers> lastByStyle = new HashMap<>();
    private final Deque<Open> open = new ArrayDeque<>();
    private Map<Integer, Level> defined = new HashMap<>();

    void startStyle(Attributes style) {
        defined = new HashMap<>();
        styles.put(XmlFilter.value(style, "name"), defined);
    }

    void addLevel(Attributes level) {
        defined.put(
                XmlFilter.number(level, "level", 1),
                new Level(
                        XmlFilter.value(level, "num-format"),
                        XmlFilter.value(level, "num-prefix"),
                        XmlFilter.value(level, "num-suffix"),
                        XmlFilter.number(level, "start-value", 1),
                        Math.min(DEEPEST, XmlFilter.number(level, "display-levels", 1))));
    }

    void start(Attributes list) {
        String style = XmlFilter.value(list, "style-name");
        Open outer = open.peek();
        if (outer != null) {
            open.push(new Open(style.isEmpty() ? outer.style() : style, outer.numbers()));
            return;
        }
        if (!XmlFilter.value(list, "continue-numbering").equals("true")
                && XmlFilter.value(list, "continue-list").isEmpty()) {
            lastByStyle.remove(style);
        }
        open.push(new Open(style, lastByStyle.computeIfAbsent(style, unused -> new ListNumbers())));
    }

    void end() {
        open.pop();
    }

    /** The label of the item whose text starts now, with a space; "" for a bullet. */
    String label(int restartAt) {
        Open list = open.peek();
        Map<Integer, Level> levels = list == null ? Map.of() : styles.getOrDefault(list.style(), Map.of());
        int depth = open.size();
        Level level = levels.get(depth);
        if (list == null || level == null || level.format().isEmpty()) {
            return "";
        }
        if (restartAt > 0) {
            list.numbers().restart(depth);
        }
        list.numbers().next(depth, restartAt > 0 ? restartAt : level.first());
        return IntStream.rangeClosed(Math.max(1, depth - level.shownLevels() + 1), depth)
                .mapToObj(shown -> ListNumbers.format(
                        list.numbers().current(shown),
                        levels.getOrDefault(shown, level).format()))
                .collect(Collectors.joining(".", level.prefix(), level.suffix() + " "));
    }
}
