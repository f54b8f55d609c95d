package dev.cairn.format.pdf;

import java.text.Bidi;

/** A PDF has Arabic and Hebrew as they are drawn, from left to right. Text has them as they are read. */
final class RightToLeft {
    private static final String BRACKETS = "()[]{}<>«»";

    private RightToLeft() {}

    static boolean occursIn(String text) {
        return Bidi.requiresBidi(text.toCharArray(), 0, text.length());
    }

    static String reversed(String text) {
        return new StringBuilder(text).reverse().toString();
    }

    /** The direction of most letters is taken as that of the line. */
    static String logical(String drawn) {
        if (!occursIn(drawn)) {
            return drawn;
        }
        int balance = drawn.codePoints()
                .filter(Character::isLetter)
                .map(letter -> Character.getDirectionality(letter) == Character.DIRECTIONALITY_LEFT_TO_RIGHT ? -1 : 1)
                .sum();
        Bidi bidi = new Bidi(drawn, balance >= 0 ? Bidi.DIRECTION_RIGHT_TO_LEFT : Bidi.DIRECTION_LEFT_TO_RIGHT);
        byte[] levels = new byte[bidi.getRunCount()];
        String[] runs = new String[levels.length];
        for (int run = 0; run < runs.length; run++) {
            levels[run] = (byte) bidi.getRunLevel(run);
            String text = drawn.substring(bidi.getRunStart(run), bidi.getRunLimit(run));
            runs[run] = levels[run] % 2 == 0 ? text : mirrored(reversed(text));
        }
        Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
        return String.join("", runs);
    }

    private static String mirrored(String text) {
        StringBuilder mirrored = new StringBuilder();
        text.chars().forEach(character -> {
            int bracket = BRACKETS.indexOf(character);
            mirrored.append(bracket < 0 ? (char) character : BRACKETS.charAt(bracket ^ 1));
        });
        return mirrored.toString();
    }
}
