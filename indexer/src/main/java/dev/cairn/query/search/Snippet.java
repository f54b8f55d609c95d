package dev.cairn.query.search;

import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import java.util.StringJoiner;

/** The lines of a passage that a result shows. */
record Snippet(int firstLine, String text) {
    private static final int MAX_LINES = 12;
    private static final int MAX_LINE_CHARS = 400;
    private static final int MAX_CHARS = 1_400;
    /** A later window must match this much better than the one that opens with the declaration. */
    private static final float OPENING_BONUS = 1.4f;

    static Snippet of(Candidate candidate) {
        Passage passage = candidate.passage();
        Lines text = candidate.text();
        boolean declares = passage.contract() != null
                && passage.nameLine() >= passage.startLine()
                && passage.nameLine() <= passage.endLine();
        int opening = declares ? passage.nameLine() : passage.startLine();
        float[] matches = new float[passage.endLine() - opening + 1];
        for (int i = 0; i < matches.length; i++) {
            float coverage = candidate.source().terms.coverage(Texts.head(text.line(opening + i), 4_000));
            matches[i] = coverage * coverage;
        }
        int bestStart = 0;
        float best = OPENING_BONUS * sum(matches, 0);
        for (int start = 1; start < matches.length; start++) {
            if (matches[start] > 0 && sum(matches, start) > best) {
                best = sum(matches, start);
                bestStart = start;
            }
        }
        boolean shortLead = bestStart > 0 && text.line(opening + bestStart - 1).length() < MAX_LINE_CHARS / 2;
        return from(text, opening + bestStart - (shortLead ? 1 : 0), passage.endLine());
    }

    /** As many of the lines as fit, without blank ones at either end. */
    static Snippet from(Lines text, int first, int last) {
        int start = first;
        while (start < last && text.line(start).isBlank()) {
            start++;
        }
        StringJoiner lines = new StringJoiner("\n");
        for (int line = start; line <= Math.min(last, start + MAX_LINES - 1) && lines.length() < MAX_CHARS; line++) {
            lines.add(Texts.abbreviate(text.line(line), line == start ? MAX_CHARS : MAX_LINE_CHARS));
        }
        return new Snippet(start, lines.toString().stripTrailing());
    }

    /** A match counts less the later it comes in the window, so that a window opens on its best line. */
    private static float sum(float[] matches, int start) {
        float sum = 0;
        for (int i = start; i < Math.min(matches.length, start + MAX_LINES - 1); i++) {
            sum += matches[i] * (1 - 0.02f * (i - start));
        }
        return sum;
    }
}
