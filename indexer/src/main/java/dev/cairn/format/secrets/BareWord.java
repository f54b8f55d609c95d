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
    static int end(Source source, int start, char enclosing) {
        int at = start;
        for (; at - start < Source.REACH; at++) {
            char c = source.at(at);
            if (c <= ' '
                    || c == enclosing
                    || (c == '"' && endsJsonString(source, at))
                    || (c == '<' && source.match(CLOSING_TAG, at) != null)) {
                break;
            } else if (c == '\\') {
                if (source.at(at + 1) == '\n'
                        || (enclosing != 0
                                && source.isAny(at + 1, "nr")
                                && (!source.syntax().isConfig() || source.syntax() == Syntax.TYPED))
                        || (enclosing == '"' && source.has(at + 1, "\"") && source.isAny(at + 2, " \",)"))) {
                    break;
                }
                at++;
            } else if ((c == ';' || c == '&' || c == ',') && startsParameter(source, at)) {
                break;
            }
        }
        if (at - start >= Source.REACH) {
            // Only base64 is longer, and no name with a value starts within it.
            int end = start;
            while (Vocabulary.isAlphanumeric(source.at(end)) || source.isAny(end, "+/_-.%")) {
                end++;
            }
            return end < at ? start : source.skip(end, "=");
        }
        return withoutPunctuation(source, start, at);
    }

    private static boolean endsJsonString(Source source, int quote) {
        return source.syntax() == Syntax.TYPED || source.match(JSON_STRING_END, quote) != null;
    }

    private static boolean startsParameter(Source source, int at) {
        Matcher next = source.match(NEXT_PARAMETER, at);
        return next != null
                && (source.has(at, "&amp;")
                        || Vocabulary.wordsOf(next.group(1)).stream()
                                .anyMatch(word -> word.length() > 2
                                        && (Vocabulary.isKnown(word)
                                                || Vocabulary.strangeLetters(word) * 3 < word.length())));
    }

    private static int withoutPunctuation(Source source, int start, int wordEnd) {
        int end = wordEnd;
        while (end > start && wordEnd - end < 3 && source.isAny(end - 1, ",;.:)}\"'`")) {
            end--;
        }
        return source.has(end - 2, "**") ? end - 2 : end;
    }

    /** Offers the word, unless it may be an identifier or an expression. */
    static boolean offer(Source source, int start, int end, SecretName name) {
        if (end - start < 3) {
            return false;
        }
        String word = source.head(start, end);
        if (word.startsWith(Secrets.MASK)) {
            return true;
        }
        if (name.least().isAtLeast(Look.PASSWORD) && source.at(start - 1) == ' ' && isInSentence(source, word, end)) {
            return false;
        }
        if (word.startsWith("--") || CODE.matcher(word).matches()) {
            boolean phrase = word.chars().allMatch(c -> c == '.' || Character.isLetter(c));
            if (!phrase && !Randomness.isRandomAmongCode(word)) {
                return false;
            }
            return source.offer(start, end, name.needing(phrase ? Look.PASSWORD : Look.RANDOM));
        }
        return source.offer(start, end, name);
    }

    /** A foreign word looks as strange as a password does. */
    private static boolean isInSentence(Source source, String word, int end) {
        boolean goesOn =
                source.isAny(end, ".,:\"") || (source.at(end) == ' ' && Character.isLetter(source.at(end + 1)));
        return goesOn && word.length() < 24 && Vocabulary.wordsOf(word).size() < 3 && Labels.isSpoken(word);
    }

    /** For a word in code and outside its quotes, which may yet stand in a comment or a string of many lines. */
    static boolean offerInCode(Source source, int start, int end, SecretName name) {
        // Minified code, on its long lines, is as random as any key.
        if (end - start < 8 || source.lineStart(start) < 0) {
            return false;
        }
        String word = source.head(start, end);
        // No identifier has hyphens, and hardly any is unspeakable around a digit.
        if ((word.indexOf('-') > 0 || (word.length() >= 10 && word.chars().anyMatch(Character::isDigit)))
                && word.chars().allMatch(c -> c == '-' || Vocabulary.isAlphanumeric((char) c))
                && (word.indexOf('-') > 0
                        || Vocabulary.wordsOf(word).stream()
                                .noneMatch(part -> part.length() > 3 && Vocabulary.isKnown(part)))) {
            return source.offer(start, end, name.needing(Look.PASSWORD));
        }
        return Randomness.isRandomAmongCode(word) && source.offer(start, end, name.needing(Look.RANDOM));
    }
}
