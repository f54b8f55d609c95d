package dev.cairn.format.secrets;

import java.util.Locale;
import java.util.regex.Pattern;

/** Tells a generated value from one that a person wrote, by how little of it is words. */
final class Randomness {
    private static final int SHORTEST = 8;
    /** So much noise in one stretch is a secret whatever words surround it, as in "acme_live_…". */
    private static final double NOISY_STRETCH = 8;

    private static final Pattern HEX = Pattern.compile("(?=.*\\d)(?:[a-f\\d]{12,}+|[A-F\\d]{12,}+)(?<!^\\d{12,15})"
            + "|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final Pattern HEX_PART = Pattern.compile("[-_:.=](?=\\d*+[a-f])[a-f\\d]{16}");

    /** @param stretch the most that any part of the value has */
    private record Noise(double total, double stretch) {}

    private Randomness() {}

    static boolean isRandom(String value) {
        if (value.length() < SHORTEST
                || value.startsWith("123456")
                || value.chars().distinct().count() < 5
                || value.chars().filter(Character::isLetterOrDigit).count() * 5 < value.length()) {
            return false;
        }
        Noise noise = noise(value, true);
        return noise.total() >= Math.max(3, 0.2 * value.length())
                || (noise.stretch() >= NOISY_STRETCH
                        && (noise.total() >= 0.1 * value.length()
                                || noise(value, false).stretch() >= NOISY_STRETCH))
                || isHex(value);
    }

    private static boolean isHex(String value) {
        return value.length() >= 12
                && (HEX.matcher(value).matches() || HEX_PART.matcher(value).find());
    }

    /** Terse code such as {@code a[i+1]||b} is no words either, but only through its symbols and single letters. */
    static boolean isRandomAmongCode(String value) {
        Noise noise = noise(value, false);
        return noise.total() >= 2.5
                || noise.stretch() >= 6
                || isHex(value)
                || (value.chars()
                                        .filter(c -> "!@#%^".indexOf(c) >= 0)
                                        .distinct()
                                        .count()
                                >= 3
                        && noise(value, true).stretch() >= NOISY_STRETCH);
    }

    private static Noise noise(String value, boolean countSymbols) {
        double total = 0;
        double running = 0;
        double stretch = 0;
        for (int at = 0; at < value.length(); ) {
            double noise = 0;
            int end = Vocabulary.wordEnd(value, at);
            if (end > at) {
                boolean alone = !joins(value, at - 1) && !joins(value, end);
                if (countSymbols || !alone || end - at > 3) {
                    noise += noiseOfWord(value.substring(at, end).toLowerCase(Locale.ROOT), alone);
                }
            } else if (Vocabulary.isDigit(value.charAt(at))) {
                while (end < value.length() && Vocabulary.isDigit(value.charAt(end))) {
                    end++;
                }
                // People put numbers at the ends of words.
                noise += joins(value, end)
                        ? (joins(value, at - 1) && Vocabulary.isLower(value.charAt(end)) ? 1.5 : 1)
                        : 0;
                noise += joins(value, end) || joins(value, at - 1) ? 0.2 * Math.min(end - at - 1, 5) : 0;
            } else {
                noise += countSymbols && "_-./: ".indexOf(value.charAt(at)) < 0 ? 0.8 : 0;
                end++;
            }
            total += noise;
            running = Math.max(0, running + noise);
            stretch = Math.max(stretch, running);
            at = end;
        }
        return new Noise(total, stretch);
    }

    private static boolean joins(String value, int at) {
        return at >= 0 && at < value.length() && Vocabulary.isAlphanumeric(value.charAt(at));
    }

    private static double noiseOfWord(String word, boolean alone) {
        int length = word.length();
        if (length <= 2) {
            return length == 2 && Vocabulary.isCommon(word) ? 0.3 : 0.8;
        }
        if (Vocabulary.isKnown(word)) {
            return length == 3 ? -0.5 : -0.6 * length;
        }
        int strange = Vocabulary.strangeLetters(word);
        return strange - 0.25 * (length - strange) + (alone ? 0 : 0.5);
    }
}
