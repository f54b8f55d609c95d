package dev.cairn.format.secrets;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the values under a secret's name in the heading of a table: SQL's INSERT, CSV and Markdown. */
final class TableColumns {
    static final Keywords.Finder FINDER = new Keywords.Finder(
            List.of("insert into ", "|--", "| --", "|:-", "| :-"),
            scan -> (start, at) -> start.startsWith("|") ? markdown(scan, at) : insert(scan, at));

    private static final Pattern INSERT =
            Pattern.compile("(?i)insert into [^\\s(]++\\s*+\\(([^()]++)\\)[\\s\"+]*+values\\s*+\\(");
    private static final Pattern NEXT_ROW = Pattern.compile("\\)\\s*+,\\s*+\\(");
    private static final Pattern CSV_HEADING = Pattern.compile("\"?[\\w -]{1,40}+\"?([,;\\t])[\\w \",;\\t-]++\\n");

    private TableColumns() {}

    /** For a file whose name does not say that it is a table. */
    static void findInCsv(TextScan scan) {
        Matcher heading = scan.style() == FileStyle.CODE ? null : scan.match(CSV_HEADING, 0);
        if (heading != null) {
            List<@Nullable SecretName> names =
                    namesIn(heading.group().replace("\n", ""), heading.group(1), Strength.NUMBERED);
            rows(scan, names, heading.end(), heading.group(1).charAt(0));
        }
    }

    /** Empty if no column holds secrets. */
    private static List<@Nullable SecretName> namesIn(String heading, String separator, Strength least) {
        List<@Nullable SecretName> names = new ArrayList<>();
        boolean any = false;
        for (String column : heading.split(Pattern.quote(separator), -1)) {
            // A sentence about passwords is no heading.
            SecretName name = Vocabulary.wordsOf(column).size() > 4 ? null : SecretName.of(column);
            names.add(name == null ? null : name.needing(least));
            any |= name != null;
        }
        return any ? names : new ArrayList<>();
    }

    private static int insert(TextScan scan, int start) {
        Matcher insert = scan.match(INSERT, start);
        if (insert == null) {
            return start;
        }
        List<@Nullable SecretName> names = namesIn(insert.group(1), ",", Strength.WORD);
        int at = insert.end();
        for (int column = 0, depth = 0;
                column < names.size() && at < scan.text().length() && scan.at(at) != ';';
                at++) {
            Literal literal = scan.at(at) == '\'' ? Literal.at(scan, at) : null;
            SecretName name = names.get(column);
            if (literal != null) {
                if (name != null) {
                    literal.offer(scan, name);
                }
                at = literal.after() - 1;
            } else if (scan.at(at) == ')' && depth == 0) {
                Matcher next = scan.match(NEXT_ROW, at);
                if (next == null) {
                    break;
                }
                column = 0;
                at = next.end() - 1;
            } else {
                depth += scan.at(at) == '(' ? 1 : scan.at(at) == ')' ? -1 : 0;
                column += scan.at(at) == ',' && depth == 0 ? 1 : 0;
            }
        }
        return at;
    }

    private static int markdown(TextScan scan, int rule) {
        int heading = scan.at(rule - 1) == '\n' && scan.at(rule) == '|' && rule > 0 ? scan.lineStart(rule - 1) : -1;
        if (heading < 0) {
            return rule;
        }
        return rows(
                scan,
                namesIn(scan.text().substring(heading, rule - 1), "|", Strength.NUMBERED),
                Spans.lineEnd(scan.text(), rule) + 1,
                '|');
    }

    /** Returns the table's end. */
    private static int rows(TextScan scan, List<@Nullable SecretName> names, int from, char separator) {
        int line = from;
        while (!names.isEmpty() && line < scan.text().length() && (separator != '|' || scan.at(line) == '|')) {
            int lineEnd = Spans.lineEnd(scan.text(), line);
            int at = line;
            for (int column = 0; column < names.size() && at < lineEnd; column++) {
                int start = scan.skip(at, " ");
                Literal quoted = scan.isAny(start, "\"`") ? Literal.at(scan, start) : null;
                int end = quoted == null ? start : quoted.after();
                lineEnd = end > lineEnd ? Spans.lineEnd(scan.text(), end) : lineEnd;
                while (end < lineEnd && (scan.at(end) != separator || scan.at(end - 1) == '\\')) {
                    end++;
                }
                SecretName name = names.get(column);
                if (name != null) {
                    scan.offer(quoted == null ? start : quoted.start(), quoted == null ? end : quoted.end(), name);
                }
                at = end + 1;
            }
            line = lineEnd + 1;
        }
        return line;
    }
}
