package dev.cairn.query.search;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.cairn.projection.ngrams.RequiredText;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Matches an expression against each line. RE2/J is slow, so it sees only the lines that have the required text. */
final class RegexMatcher implements LineMatcher {
    /** Each costs a pass over the text. */
    private static final int MAX_ANCHORS = 64;

    private interface LineTest {
        boolean passes(String text, int start, int end);
    }

    private final Pattern pattern;
    private final RequiredText required;
    private final LineTest hasRequired;
    /** Every matching line has one of these, unless there are none. */
    private final List<FoldedLiteral> anchors;

    RegexMatcher(String expression) {
        this.pattern = Expressions.compile(expression);
        this.required = RegexLiterals.of(expression);
        this.hasRequired = testOf(required);
        this.anchors = anchorsOf(required).stream().map(FoldedLiteral::new).toList();
    }

    @Override
    public RequiredText required() {
        return required;
    }

    @Override
    public IntStream offsetsIn(String text) {
        Scan scan = new Scan(text);
        return IntStream.iterate(scan.next(), start -> start >= 0, start -> scan.next());
    }

    @Override
    public int startIn(String line) {
        Matcher matcher = pattern.matcher(line);
        return matcher.find() ? matcher.start() : -1;
    }

    private final class Scan {
        private final String text;
        private final Matcher matcher = pattern.matcher("");
        /** Where each anchor was last found. */
        private final int[] found = new int[anchors.size()];

        private int from;

        Scan(String text) {
            this.text = text;
            Arrays.fill(found, -1);
        }

        /** The start of the next matching line; -1 after the last. */
        int next() {
            for (int anchor = nextAnchor(); anchor < text.length(); anchor = nextAnchor()) {
                int start = text.lastIndexOf('\n', anchor - 1) + 1;
                int lineEnd = text.indexOf('\n', anchor);
                int end = lineEnd < 0 ? text.length() : lineEnd;
                from = end + 1;
                if (hasRequired.passes(text, start, end)
                        && matcher.reset(text.substring(start, end)).find()) {
                    return start;
                }
            }
            return -1;
        }

        private int nextAnchor() {
            int first = found.length == 0 ? from : text.length();
            for (int i = 0; i < found.length; i++) {
                if (found[i] < from) {
                    found[i] = anchors.get(i).indexIn(text, from, text.length());
                }
                first = Math.min(first, found[i]);
            }
            return first;
        }
    }

    private static LineTest testOf(RequiredText required) {
        if (required instanceof RequiredText.Literal literal) {
            FoldedLiteral finder = new FoldedLiteral(literal.folded());
            return (text, start, end) -> finder.indexIn(text, start, end) < end;
        }
        boolean needsAll = required instanceof RequiredText.All;
        List<LineTest> tests =
                required.parts().stream().map(RegexMatcher::testOf).toList();
        return (text, start, end) -> {
            for (LineTest test : tests) {
                if (test.passes(text, start, end) != needsAll) {
                    return !needsAll;
                }
            }
            return needsAll;
        };
    }

    private static List<String> anchorsOf(RequiredText required) {
        if (required instanceof RequiredText.Literal literal) {
            return List.of(literal.folded());
        }
        List<List<String>> ofParts =
                required.parts().stream().map(RegexMatcher::anchorsOf).toList();
        if (required instanceof RequiredText.All) {
            return ofParts.stream()
                    .filter(anchors -> !anchors.isEmpty())
                    .min(Comparator.comparingDouble(RegexMatcher::cost))
                    .orElse(List.of());
        }
        List<String> anchors = ofParts.stream().flatMap(List::stream).distinct().toList();
        return anchors.size() > MAX_ANCHORS || ofParts.stream().anyMatch(List::isEmpty) ? List.of() : anchors;
    }

    /** A longer literal is found in longer strides, and in fewer lines. */
    private static double cost(List<String> anchors) {
        return anchors.stream().mapToDouble(anchor -> 1.0 / anchor.length()).sum();
    }
}
