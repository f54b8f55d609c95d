package dev.cairn.format.secrets;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds where a value without quotes ends, and tells it from the code that could stand in its place. */
final class BareWord {
    private static final Pattern NEXT_PARAMETER = Pattern.compile("[;&,](?:amp;)?([A-Za-z][A-Za-z_. -]{0,30}+)[=:]");
    private static final Pattern JSON_STRING_END = Pattern.compile("\"(?:[,:]\"|[}\\]]{1,9}+(?:,[\"{]|\\s|$))");
    private static final Pattern CLOSING_TAG = Pattern.compile("</\\w++>|<br ?/?>");
    private static final Pattern CODE = Pattern.compile("[\\w\\\\$@&*!(\\[{<-]*+(?:[.(\\[<]|->|::|\\?\\.|\\|\\|).*");

    private BareWord() {}

    /** @param enclosing the quote of the string that the word stands in, or 0 */
    static int end(TextScan scan, int start, char enclosing) {
        int at = start;
        for (; at - start < TextScan.REACH; at++) {
            char c = scan.at(at);
            if (c <= ' '
                    || c == enclosing
                    || (c == '"' && endsJsonString(scan, at))
                    || (c == '<' && scan.match(CLOSING_TAG, at) != null)) {
                break;
            } else if (c == '\\') {
                if (scan.at(at + 1) == '\n'
                        || (enclosing != 0
                                && scan.isAny(at + 1, "nr")
                                && (!scan.style().isConfig() || scan.style() == FileStyle.TYPED))
                        || (enclosing == '"' && scan.has(at + 1, "\"") && scan.isAny(at + 2, " \",)"))) {
                    break;
                }
                at++;
            } else if ((c == ';' || c == '&' || c == ',') && startsParameter(scan, at)) {
                break;
            }
        }
        if (at - start >= TextScan.REACH) {
            // Only base64 is longer, and no name with a value starts within it.
            int end = start;
            while (Vocabulary.isAlphanumeric(scan.at(end)) || scan.isAny(end, "+/_-.%")) {
                end++;
            }
            return end < at ? start : scan.skip(end, "=");
        }
        return withoutPunctuation(scan, start, at);
    }

    private static boolean endsJsonString(TextScan scan, int quote) {
        return scan.style() == FileStyle.TYPED || scan.match(JSON_STRING_END, quote) != null;
    }

    private static boolean startsParameter(TextScan scan, int at) {
        Matcher next = scan.match(NEXT_PARAMETER, at);
        return next != null
                && (scan.has(at, "&amp;")
                        || Vocabulary.wordsOf(next.group(1)).stream()
                                .anyMatch(word -> word.length() > 2
                                        && (Vocabulary.isKnown(word)
                                                || Vocabulary.strangeLetters(word) * 3 < word.length())));
    }

    private static int withoutPunctuation(TextScan scan, int start, int wordEnd) {
        int end = wordEnd;
        while (end > start && wordEnd - end < 3 && scan.isAny(end - 1, ",;.:)}\"'`")) {
            end--;
        }
        return scan.has(end - 2, "**") ? end - 2 : end;
    }

    /** Masks the word if it looks like a secret, unless it may be an identifier or an expression. */
    static boolean offer(TextScan scan, int start, int end, SecretName name) {
        if (end - start < 3) {
            return false;
        }
        String word = scan.head(start, end);
        if (word.startsWith(Secrets.MASK)) {
            return true;
        }
        if (name.least().isAtLeast(Strength.PASSWORD) && scan.at(start - 1) == ' ' && isInSentence(scan, word, end)) {
            return false;
        }
        if (word.startsWith("--") || CODE.matcher(word).matches()) {
            boolean phrase = word.chars().allMatch(c -> c == '.' || Character.isLetter(c));
            if (!phrase && !Randomness.isRandomAmongCode(word)) {
                return false;
            }
            return scan.offer(start, end, name.needing(phrase ? Strength.PASSWORD : Strength.RANDOM));
        }
        return scan.offer(start, end, name);
    }

    /** A foreign word looks as strange as a password does. */
    private static boolean isInSentence(TextScan scan, String word, int end) {
        boolean continues = scan.isAny(end, ".,:\"") || (scan.at(end) == ' ' && Character.isLetter(scan.at(end + 1)));
        return continues && word.length() < 24 && Vocabulary.wordsOf(word).size() < 3 && Labels.isPronounceable(word);
    }

    /** For a word in code and outside its quotes, which may yet stand in a comment or a string of many lines. */
    static boolean offerInCode(TextScan scan, int start, int end, SecretName name) {
        // Minified code, on its long lines, is as random as any key.
        if (end - start < 8 || scan.lineStart(start) < 0) {
            return false;
        }
        String word = scan.head(start, end);
        // No identifier has hyphens, and hardly any mixes digits with letters that form no word.
        if ((word.indexOf('-') > 0 || (word.length() >= 10 && word.chars().anyMatch(Character::isDigit)))
                && word.chars().allMatch(c -> c == '-' || Vocabulary.isAlphanumeric((char) c))
                && (word.indexOf('-') > 0
                        || Vocabulary.wordsOf(word).stream()
                                .noneMatch(part -> part.length() > 3 && Vocabulary.isKnown(part)))) {
            return scan.offer(start, end, name.needing(Strength.PASSWORD));
        }
        return Randomness.isRandomAmongCode(word) && scan.offer(start, end, name.needing(Strength.RANDOM));
    }
}
