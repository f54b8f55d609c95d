package dev.cairn.link.match;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A route's path, which says how well an address fits it. */
public final class PathPattern {
    /**
     * How well an address fits. The greater is the better.
     *
     * @param literals how many written segments are the same in both
     * @param skipped how many of the pattern's first segments the address's unknown base has to hold
     * @param grades a digit for each segment of the address, so that an earlier literal wins over a parameter
     * @param proven false if a part that is not known has to be one particular text
     */
    public record Fit(int literals, int skipped, String grades, boolean proven) implements Comparable<Fit> {
        private static final Comparator<Fit> ORDER = Comparator.comparing(Fit::proven)
                .thenComparingInt(Fit::literals)
                .thenComparingInt(fit -> -fit.skipped())
                .thenComparing(Fit::grades);

        @Override
        public int compareTo(Fit other) {
            return ORDER.compare(this, other);
        }
    }

    private static final char NO_FIT = 0;
    private static final char GUESS = '0';
    private static final char REST = '1';
    private static final char PARAMETER = '2';
    private static final char PART = '3';
    private static final char SAME_PARAMETER = '4';
    private static final char OTHER_CASE = '5';
    private static final char LITERAL = '6';

    /** Ends the grades of a fit that leaves no optional part of the pattern unused. */
    private static final char WHOLE = '7';

    private static final Pattern BRACES = Pattern.compile("\\{[^{}]*}");
    private static final Splitter AT_PARAMETERS = Splitter.on(BRACES);

    private final List<String> segments;

    public PathPattern(String pattern) {
        segments = Address.split(pattern);
    }

    /** Its last written segment in lower case, which any address that is proven to fit has; "" if it has none. */
    public String key() {
        return Iterables.getLast(new Address("", true, segments).literals(), "");
    }

    /** Null if the address does not fit. */
    public @Nullable Fit fit(Address address) {
        List<String> given = address.segments();
        // best[j] holds the grades with which the address so far fits the first j segments.
        @Nullable Fit[] best = new Fit[segments.size() + 1];
        for (int skipped = 0; skipped <= (address.rooted() ? 0 : segments.size() - 1); skipped++) {
            best[skipped] = new Fit(0, skipped, "", true);
        }
        for (int i = 0; i < given.size(); i++) {
            leaveOut(best);
            @Nullable Fit[] next = new Fit[best.length];
            for (int j = 0; j < segments.size(); j++) {
                boolean spans = spans(segments.get(j));
                char grade = best[j] == null && !spans
                        ? NO_FIT
                        : grade(segments.get(j), given.get(i), i == given.size() - 1);
                next[j + 1] = better(extend(best[j], grade), spans ? extend(best[j + 1], grade) : null);
            }
            best = next;
        }
        Fit whole = extend(best[segments.size()], WHOLE);
        leaveOut(best);
        return better(whole, best[segments.size()]);
    }

    /** Passes over the segments that may match nothing. */
    private void leaveOut(@Nullable Fit[] best) {
        for (int j = 0; j < segments.size(); j++) {
            if (spans(segments.get(j)) || (segments.get(j).endsWith("?}") && isParameter(segments.get(j)))) {
                best[j + 1] = better(best[j + 1], best[j]);
            }
        }
    }

    private static @Nullable Fit extend(@Nullable Fit fit, char grade) {
        if (fit == null || grade == NO_FIT) {
            return null;
        }
        int literals = fit.literals() + (grade == LITERAL || grade == OTHER_CASE || grade == PART ? 1 : 0);
        return new Fit(literals, fit.skipped(), fit.grades() + grade, fit.proven() && grade != GUESS);
    }

    private static @Nullable Fit better(@Nullable Fit first, @Nullable Fit second) {
        return first == null || (second != null && second.compareTo(first) > 0) ? second : first;
    }

    private static char grade(String expected, String given, boolean last) {
        if (spans(expected)) {
            return REST;
        }
        if (isParameter(expected)) {
            return isParameter(given) ? SAME_PARAMETER : PARAMETER;
        }
        if (expected.indexOf('{') >= 0) {
            return isParameter(given) ? GUESS : fills(given, expected) ? PART : NO_FIT;
        }
        if (given.indexOf('{') < 0) {
            return given.equals(expected) ? LITERAL : given.equalsIgnoreCase(expected) ? OTHER_CASE : NO_FIT;
        }
        // What is added to the end of a whole path is its query.
        if (last && given.equals(expected + Endpoint.UNKNOWN)) {
            return LITERAL;
        }
        return given.contains(Endpoint.UNKNOWN) && fills(expected, given) ? GUESS : NO_FIT;
    }

    /** Whether a text has the written parts of a segment such as "{name}.json", in order. */
    private static boolean fills(String text, String segment) {
        List<String> parts = AT_PARAMETERS.splitToList(segment);
        int at = 0;
        for (String part : parts.subList(0, parts.size() - 1)) {
            at = at < 0 || text.indexOf(part, at) < 0 ? -1 : text.indexOf(part, at) + part.length();
        }
        return at >= 0 && text.startsWith(parts.get(0)) && text.substring(at).endsWith(Iterables.getLast(parts));
    }

    private static boolean isParameter(String segment) {
        return segment.startsWith("{") && segment.indexOf('}') == segment.length() - 1;
    }

    private static boolean spans(String segment) {
        return segment.equals(Endpoint.UNKNOWN) || (segment.startsWith("{*") && isParameter(segment));
    }
}
