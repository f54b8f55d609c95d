package dev.cairn.query.report;

import dev.cairn.core.Texts;
import dev.cairn.projection.words.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the line that says what a report is about: its first with a subject or, in a trace or log, its failure. */
final class Titles {
    static final String CAUSE = "Caused by:";

    private static final int LONGEST_UNCUT = 160;
    private static final int LONGEST = 300;
    private static final Pattern LOG_LINE = Pattern.compile(
            "\\W{0,2}(?:\\d{2,4}[/:-]\\d\\d|[A-Z][a-z]{2} +\\d+ \\d|(?:TRACE|DEBUG|INFO|WARN|WARNING|NOTICE)[]:\\s]|(?:info|warn|dbug)[]:]|(?:time|level|ts)(?:=|\":))");
    /** Without its path, a frame opens in one of these ways, and a title that cites a line does not. */
    private static final Pattern FRAME_START = Pattern.compile("at\\b|File |from\\b|in\\b|\\P{L}|\\S*$");

    private static final Pattern LOG_PREFIX =
            Pattern.compile("^.{0,120}?\\b(?:ERROR|FATAL|SEVERE|CRITICAL|level\\W{1,3}error)\\W+");
    /** A heading that asks or is a section's, and a greeting. */
    private static final Pattern TEMPLATE =
            Pattern.compile("^(?:#{3,} |(?:#|\\*\\*).*\\?|(?i:hi|hello|hey|dear)\\b.{0,30}$)");

    private static final Pattern SENTENCE_END = Pattern.compile("[.?!] ");

    private Titles() {}

    static List<Report.Line> mark(List<Report.Line> lines) {
        OptionalInt first = IntStream.range(0, lines.size())
                .filter(i -> hasSubject(lines.get(i), i == 0))
                .findFirst();
        OptionalInt title = first.isPresent() && isOutput(lines.get(first.getAsInt())) ? failure(lines) : first;
        List<Report.Line> marked = new ArrayList<>(lines);
        title.ifPresent(index -> {
            Report.Line line = lines.get(index);
            boolean isError = line.role() == Role.ERROR;
            String head = head(
                    isError && isOutput(line) ? LOG_PREFIX.matcher(line.text()).replaceFirst("") : line.text());
            marked.add(index, new Report.Line(Role.TITLE, head));
            if (!isError) {
                Role rest = line.role() == Role.BOILERPLATE ? Role.PROSE : line.role();
                marked.set(index + 1, new Report.Line(rest, line.text().substring(head.length())));
            }
        });
        return marked;
    }

    /** A first line that looks like a version's, such as "Fails on Java 21.0", is a title all the same. */
    private static boolean hasSubject(Report.Line line, boolean isFirst) {
        String start = Texts.head(line.text(), LONGEST);
        long subjects = Terms.parts(start).stream().filter(Filler::isSubject).count();
        if (line.role() == Role.BOILERPLATE) {
            return isFirst && subjects > 1 && !start.contains(":");
        }
        if (TEMPLATE.matcher(start).find()) {
            return false;
        }
        return subjects > (LineRoles.isHeading(start) ? 1 : 0);
    }

    private static boolean isOutput(Report.Line line) {
        return (line.role() == Role.FRAME && FRAME_START.matcher(line.text()).lookingAt())
                || LOG_LINE.matcher(line.text()).lookingAt();
    }

    /** The first or, where it has causes, the last of those. */
    private static OptionalInt failure(List<Report.Line> lines) {
        return IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).role() == Role.ERROR)
                .reduce((known, next) -> lines.get(next).text().startsWith(CAUSE) ? next : known);
    }

    private static String head(String line) {
        String start = Texts.head(line, LONGEST);
        Matcher end = SENTENCE_END.matcher(start);
        return line.length() > LONGEST_UNCUT && end.find(LONGEST_UNCUT / 4) ? start.substring(0, end.end()) : start;
    }
}
