package dev.cairn.query.report;

import java.util.List;

/**
 * A pasted text, taken apart.
 *
 * @param lines in order and without their paths; of lines that differ only in their numbers, the first
 * @param frames of its stack traces, each trace's innermost first
 * @param paths the other files that it names
 */
public record Report(List<Line> lines, List<Location> frames, List<Location> paths) {
    public record Line(Role role, String text) {}

    public static Report of(String text) {
        return new ReportReader().read(text);
    }

    /** Without a title, what its innermost frame names, or else "". */
    public String title() {
        return lines.stream()
                .filter(line -> line.role() == Role.TITLE)
                .map(Line::text)
                .findFirst()
                .orElseGet(() -> frames.isEmpty() ? "" : frames.get(0).path().name());
    }
}
