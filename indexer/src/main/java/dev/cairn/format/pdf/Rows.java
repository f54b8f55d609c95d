package dev.cairn.format.pdf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Groups the pieces of one direction into rows, and a row's pieces into phrases, which wide gaps and rules separate. */
record Rows(List<Rule> rules) {
    /** A gap of more than this many font sizes separates two columns or cells. */
    static final float WIDEST_SPACE = 0.9f;

    private static final float WIDEST_INDENT = 2;
    private static final Set<String> BULLETS = Set.of("•", "◦", "▪", "\uF0B7", "\uF0A7");
    private static final float NARROWEST_SPACE = 0.125f;
    private static final float TIGHTEST_KERNING = -0.4f;

    /** Whether a gap, in font sizes, is a space, or the overlap of two cells. */
    static boolean separatesWords(float gap) {
        return gap > NARROWEST_SPACE || gap < TIGHTEST_KERNING;
    }

    /** In the order in which it is read. */
    static String text(List<Piece> row) {
        return RightToLeft.logical(row.stream().map(Piece::text).collect(Collectors.joining("  ")));
    }

    /** From top to bottom, and each from left to right. */
    List<List<Piece>> of(List<Piece> pieces) {
        return byBaseline(pieces).stream().map(this::phrases).toList();
    }

    /** The same rows, with no pieces joined. */
    static List<List<Piece>> byBaseline(List<Piece> pieces) {
        List<Piece> sorted = pieces.stream()
                .sorted(Comparator.comparingDouble(Piece::baseline))
                .toList();
        List<List<Piece>> rows = new ArrayList<>();
        int start = 0;
        for (int at = 1; at <= sorted.size(); at++) {
            if (at == sorted.size()
                    || sorted.get(at).baseline() - sorted.get(start).baseline()
                            > sorted.get(at).size() / 2) {
                rows.add(sorted.subList(start, at).stream()
                        .sorted(Comparator.comparingDouble(Piece::left))
                        .toList());
                start = at;
            }
        }
        return rows;
    }

    private List<Piece> phrases(List<Piece> sorted) {
        List<Piece> phrases = new ArrayList<>();
        for (int at = 0; at < sorted.size(); ) {
            Piece first = sorted.get(at++);
            StringBuilder text = new StringBuilder(first.text());
            float right = first.right();
            for (; at < sorted.size() && goesOn(first, right, sorted.get(at)); at++) {
                Piece next = sorted.get(at);
                float gap = (next.left() - right) / next.size();
                text.append(separatesWords(gap) ? " " : "").append(next.text());
                right = Math.max(right, next.right());
            }
            phrases.add(new Piece(
                    text.toString(),
                    first.left(),
                    right,
                    first.baseline(),
                    first.size(),
                    first.direction(),
                    first.drawn(),
                    first.table()));
        }
        return phrases;
    }

    private boolean goesOn(Piece first, float right, Piece next) {
        boolean afterBullet =
                right == first.right() && BULLETS.contains(first.text()) && !BULLETS.contains(next.text());
        if (next.left() - right > first.size() * (afterBullet ? WIDEST_INDENT : WIDEST_SPACE)
                || first.table() != null
                || next.table() != null) {
            return false;
        }
        for (Rule rule : rules) {
            if (rule.down() && rule.at() > right && rule.at() < next.left() && rule.reaches(next.middle())) {
                return !separatesWords((next.left() - right) / next.size());
            }
        }
        return true;
    }
}
