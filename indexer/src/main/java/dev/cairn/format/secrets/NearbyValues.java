package dev.cairn.format.secrets;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the values that come before a secret's name, or that other names and values separate from it. */
final class NearbyValues {
    private static final Pattern NAME_AFTER_VALUE =
            Pattern.compile("([\"'])(?:\\.(?i:equals)\\(| ?[=!]==? ?\\$?|,\\s++for\\w++: \")$");
    private static final Pattern DEFAULT = Pattern.compile("(?i)default\\w{0,6}+ ?[:=(] ?(?=\")");
    private static final Pattern ANNOTATED =
            Pattern.compile("[^\\n;]*+(?<=[)\\]])\\n[^\\n(=]*+|[^\\n;]*\\) [\\w<> ]*+");
    private static final Pattern TUPLE = Pattern.compile(
            "[ \\t]*+(?:(?:var|let|const|val|local|my) )?[(\\[]?((?:[\\w$.]++, ?)++[\\w$.]++)[)\\]]? ?:?= ?[(\\[]?");

    static final Keywords.Finder ANNOTATIONS = new Keywords.Finder(
            List.of("defaultvalue(", "default_value"), scan -> (keyword, at) -> findInAnnotation(scan, at));

    private NearbyValues() {}

    static void find(TextScan scan, SecretName name, int start, int end) {
        if (name.least().isAtLeast(Strength.RANDOM)) {
            return;
        }
        findBefore(scan, name, start);
        if (scan.at(end) == ',') {
            findInTuple(scan, name, start);
        }
    }

    /** As in {@code "x".equals(password)}. */
    private static void findBefore(TextScan scan, SecretName name, int start) {
        if (!scan.isAny(start - 1, "($=\"") && scan.at(start - 2) != '=') {
            return;
        }
        Matcher joint = NAME_AFTER_VALUE.matcher(scan.text()).region(Math.max(0, start - 40), start);
        if (joint.find()) {
            int close = joint.start();
            int open = close - 1;
            while (close - open < TextScan.REACH
                    && scan.at(open) != '\n'
                    && (scan.at(open) != scan.at(close) || scan.at(open - 1) == '\\')) {
                open--;
            }
            if (scan.at(open) == scan.at(close)) {
                scan.offer(open + 1, close, name.needing(Strength.NUMBERED));
            }
        }
    }

    /** As in {@code @DefaultValue("x") String password}. Returns where to search on. */
    private static int findInAnnotation(TextScan scan, int at) {
        Matcher keyword = scan.isAny(at - 1, "@([ ") ? scan.match(DEFAULT, at) : null;
        Literal literal = keyword == null ? null : Literal.at(scan, keyword.end());
        Matcher field = literal == null ? null : scan.match(ANNOTATED, literal.after());
        if (literal != null && field != null) {
            for (String word : field.group().split("\\W++")) {
                SecretName name = SecretName.of(word);
                if (name != null) {
                    literal.offer(scan, name.needing(Strength.PASSWORD));
                }
            }
        }
        return at;
    }

    /** As in {@code user, password = "ann", "x"}. Returns whether the line is such an assignment. */
    static boolean findInTuple(TextScan scan, SecretName name, int start) {
        int line = scan.lineStart(start);
        Matcher tuple = line < 0 ? null : scan.match(TUPLE, line);
        if (tuple == null || start < tuple.start(1) || start >= tuple.end(1)) {
            return false;
        }
        int value = tuple.end();
        for (int at = tuple.start(1); at < start; at++) {
            if (scan.at(at) == ',') {
                Literal literal = Literal.at(scan, value);
                int comma = literal == null ? scan.until(value, ",(\n") : literal.after();
                if (scan.at(comma) != ',') {
                    return false;
                }
                value = scan.skip(comma + 1, " \n");
            }
        }
        Literal literal = Literal.at(scan, value);
        if (literal != null) {
            literal.offer(scan, name);
        }
        return true;
    }
}
