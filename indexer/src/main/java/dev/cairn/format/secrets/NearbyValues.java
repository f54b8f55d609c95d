package dev.cairn.format.secrets;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the values that come before a secret's name, or that other names and values part from it. */
final class NearbyValues {
    private static final Pattern NAME_AFTER_VALUE =
            Pattern.compile("([\"'])(?:\\.(?i:equals)\\(| ?[=!]==? ?\\$?|,\\s++for\\w++: \")$");
    private static final Pattern DEFAULT = Pattern.compile("(?i)default\\w{0,6}+ ?[:=(] ?(?=\")");
    private static final Pattern ANNOTATED =
            Pattern.compile("[^\\n;]*+(?<=[)\\]])\\n[^\\n(=]*+|[^\\n;]*\\) [\\w<> ]*+");
    private static final Pattern TUPLE = Pattern.compile(
            "[ \\t]*+(?:(?:var|let|const|val|local|my) )?[(\\[]?((?:[\\w$.]++, ?)++[\\w$.]++)[)\\]]? ?:?= ?[(\\[]?");

    static final Keywords.Finder ANNOTATIONS = new Keywords.Finder(
            List.of("defaultvalue(", "default_value"), source -> (keyword, at) -> findInAnnotation(source, at));

    private NearbyValues() {}

    static void find(Source source, SecretName name, int start, int end) {
        if (name.least().isAtLeast(Look.RANDOM)) {
            return;
        }
        findBefore(source, name, start);
        if (source.at(end) == ',') {
            findInTuple(source, name, start);
        }
    }

    /** As in {@code "x".equals(password)}. */
    private static void findBefore(Source source, SecretName name, int start) {
        if (!source.isAny(start - 1, "($=\"") && source.at(start - 2) != '=') {
            return;
        }
        Matcher joint = NAME_AFTER_VALUE.matcher(source.text()).region(Math.max(0, start - 40), start);
        if (joint.find()) {
            int close = joint.start();
            int open = close - 1;
            while (close - open < Source.REACH
                    && source.at(open) != '\n'
                    && (source.at(open) != source.at(close) || source.at(open - 1) == '\\')) {
                open--;
            }
            if (source.at(open) == source.at(close)) {
                source.offer(open + 1, close, name.needing(Look.NUMBERED));
            }
        }
    }

    /** As in {@code @DefaultValue("x") String password}. Returns where to search on. */
    private static int findInAnnotation(Source source, int at) {
        Matcher keyword = source.isAny(at - 1, "@([ ") ? source.match(DEFAULT, at) : null;
        Literal literal = keyword == null ? null : Literal.at(source, keyword.end());
        Matcher field = literal == null ? null : source.match(ANNOTATED, literal.after());
        if (literal != null && field != null) {
            for (String word : field.group().split("\\W++")) {
                SecretName name = SecretName.of(word);
                if (name != null) {
                    literal.offer(source, name.needing(Look.PASSWORD));
                }
            }
        }
        return at;
    }

    /** As in {@code user, password = "ann", "x"}. Returns whether the line is such an assignment. */
    static boolean findInTuple(Source source, SecretName name, int start) {
        int line = source.lineStart(start);
        Matcher tuple = line < 0 ? null : source.match(TUPLE, line);
        if (tuple == null || start < tuple.start(1) || start >= tuple.end(1)) {
            return false;
        }
        int value = tuple.end();
        for (int at = tuple.start(1); at < start; at++) {
            if (source.at(at) == ',') {
                Literal literal = Literal.at(source, value);
                int comma = literal == null ? source.until(value, ",(\n") : literal.after();
                if (source.at(comma) != ',') {
                    return false;
                }
                value = source.skip(comma + 1, " \n");
            }
        }
        Literal literal = Literal.at(source, value);
        if (literal != null) {
            literal.offer(source, name);
        }
        return true;
    }
}
