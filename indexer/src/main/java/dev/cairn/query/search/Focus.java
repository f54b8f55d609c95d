package dev.cairn.query.search;

import static dev.cairn.core.Clips.MATCH_CHARS;
import static dev.cairn.core.Clips.NARROWEST;

import dev.cairn.core.Clips;
import dev.cairn.core.Lines;
import dev.cairn.format.Passage;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a passage matches a query best.
 *
 * @param column where the matching words begin, if the line is too long to show whole; else 0
 * @param isStrong whether the line holds most of the query
 * @param runnersUp the other lines that match nearly as well, best first
 */
record Focus(int line, int column, boolean isStrong, List<Integer> runnersUp) {
    private static final double STRONG = 0.5;
    /** A doc comment speaks the query's language, so its line must be strong, and this much better than the code's. */
    private static final double DOC_HANDICAP = 1.3;

    private static final double RUNNER_UP_SHARE = 0.7;
    private static final int MAX_RUNNERS_UP = 2;

    /**
     * Null if no line matches. Reads the passage once, and the best line twice more.
     *
     * @param coverage the share of the query that a text holds
     */
    static @Nullable Focus of(Passage passage, Lines text, ToDoubleFunction<String> coverage) {
        int first = passage.startLine();
        int code = Declaration.of(passage, text).map(Declaration::firstLine).orElse(first);
        double[] matches = IntStream.rangeClosed(first, passage.endLine())
                .mapToDouble(line -> {
                    double share = shareOf(passage, text, line, coverage);
                    return line >= code ? share : share >= STRONG ? share / DOC_HANDICAP : 0;
                })
                .toArray();
        List<Integer> best = IntStream.range(0, matches.length)
                .filter(i -> matches[i] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -matches[i]))
                .toList();
        if (best.isEmpty()) {
            return null;
        }
        int line = first + best.get(0);
        List<Integer> runnersUp = best.stream()
                .skip(1)
                .takeWhile(i -> matches[i] >= RUNNER_UP_SHARE * matches[best.get(0)])
                .map(i -> first + i)
                .filter(other -> other >= code)
                .limit(MAX_RUNNERS_UP)
                .toList();
        boolean isStrong = line < code || matches[best.get(0)] >= STRONG;
        return new Focus(line, columnIn(text.line(line), coverage), isStrong, runnersUp);
    }

    /** A row that matches at all also holds the words of its header. */
    private static double shareOf(Passage passage, Lines text, int line, ToDoubleFunction<String> coverage) {
        double own = coverage.applyAsDouble(text.line(line));
        return TableRow.at(passage, text, line)
                .filter(row -> own > 0)
                .map(row -> coverage.applyAsDouble(row.table().header() + "\n" + text.line(line)))
                .orElse(own);
    }

    /** A line, cut around the focus if it holds that, and else at its end. */
    static String cut(@Nullable Focus focus, Lines text, int line, int width) {
        return Clips.around(text.line(line), focus != null && focus.line == line ? focus.column : 0, width);
    }

    /** Finds the best of overlapping pieces, and in it the first word that counts. */
    static int columnIn(String line, ToDoubleFunction<String> coverage) {
        if (line.length() <= NARROWEST) {
            return 0;
        }
        int column = 0;
        double best = 0;
        for (int start = 0; start < line.length(); start += MATCH_CHARS / 2) {
            double match = coverage.applyAsDouble(line.substring(start, Math.min(line.length(), start + MATCH_CHARS)));
            if (match > best) {
                best = match;
                column = start;
            }
        }
        int end = Math.min(line.length(), column + MATCH_CHARS);
        for (int next = column + 1; best > 0 && next < end; next++) {
            if (!Character.isLetterOrDigit(line.charAt(next - 1))) {
                if (coverage.applyAsDouble(line.substring(next, end)) < best) {
                    break;
                }
                column = next;
            }
        }
        return column;
    }
}
