package dev.cairn.format.secrets;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises what stands in for a value: a template's variable, or a hint to the reader. */
final class Placeholders {
    private static final Pattern HINT =
            Pattern.compile("\\[masked]|^ENC[\\[(]|^\\{cipher}|^\\$\\(\\(.*\\)\\)$|^\\$ANSIBLE_VAULT"
                    + "|^(?i:(?:your|insert|enter|put|paste)[-_ ]|replace[-_ ]?(?:me|with))|^[Yy]our(?:[A-Z][a-z]{2}|pass|secret|key|token|api)"
                    + "|(?i:x{6}|^x++$|[-_ ]here$|[-_]your[-_])|\\*{4}|^\\.{3}|\\.{3}$|…|•|^(\\w)\\1{7,}+$");
    private static final Pattern VARIABLE = Pattern.compile(
            "\\$?\\{\\{.*?}}++|\\{%.*?%}|<%.*?%>|<\\?.*?\\?>"
                    + "|[$#%]\\{[^{}]*+}++|[$\\\\]\\([^()]*+\\)++|%\\(\\w++\\)[sdr]|\\{\\$?[\\w.\\[\\]'\"()!:>-]*+}|<[\\w .:/|-]++>"
                    + "|\\$[A-Za-z_]\\w{2,}+(?:(?:->|[.:])\\w++|\\[[^]]*+])*+|%[\\w.():]{2,}+%|%(?:\\d\\$)?[sdvq@](?![A-Za-z\\d])"
                    + "|^(?:\\$\\w{1,2}|@[\\w.]++@|\\[[A-Za-z_ -]*+]|_\\w+_(?<=[A-Z_]{4})|:[a-z_]++|\\(\\([\\w./-]++\\)\\)|#\\w++#|\\([a-z ]++\\))$");
    /** A template that the value's end, or a quote within it, cuts short. */
    private static final Pattern OPENING = Pattern.compile(
            "(?:\\$\\{|\\$\\(|\\{\\{|\\{%|<%|<\\?|#\\{)[-=\\s]*+(?:\\.?(?:[A-Z_]{3}|[A-Za-z][a-z_]{2})|$)");

    private Placeholders() {}

    /** A random value holds "$(" or "{a}" now and then, so what is left around such marks decides. */
    static boolean isPlaceholder(String value) {
        if (HINT.matcher(value).find()) {
            return true;
        }
        Matcher variable = VARIABLE.matcher(value);
        StringBuilder rest = new StringBuilder();
        int copied = 0;
        boolean named = false;
        while (variable.find()) {
            String found = variable.group();
            if (isVariable(found, value)) {
                rest.append(value, copied, variable.start()).append('_');
                copied = variable.end();
                named |= Vocabulary.wordsOf(found).stream()
                        .anyMatch(word -> word.length() > 3 && Vocabulary.isKnown(word));
            }
        }
        String literal = rest.append(value, copied, value.length()).toString();
        if (copied == 0) {
            return OPENING.matcher(value).find()
                    && !Randomness.isRandomAmongCode(value)
                    && (!Randomness.isRandom(value)
                            || Vocabulary.wordsOf(value).stream()
                                    .anyMatch(word -> word.length() > 2 && Vocabulary.isKnown(word)));
        }
        long left = literal.chars().filter(Character::isLetterOrDigit).count();
        if (Randomness.isRandom(literal) && (left >= (named ? 12 : 7) || Randomness.isRandomAmongCode(literal))) {
            return false;
        }
        return named || left < 4 || !Randomness.isRandom(value) || !Randomness.isRandomAmongCode(value);
    }

    private static boolean isVariable(String found, String value) {
        if (found.charAt(0) == '$' && Vocabulary.isAlphanumeric(found.charAt(1)) && found.length() < value.length()) {
            return (found.equals(found.toUpperCase(Locale.ROOT))
                            && (found.contains("_") || found.length() * 2 > value.length()))
                    || Vocabulary.wordsOf(found).stream()
                            .anyMatch(word -> word.length() > 2
                                    && (Vocabulary.isKnown(word)
                                            || (word.length() > 7 && Vocabulary.strangeLetters(word) < 3)));
        }
        return found.indexOf(' ') >= 0 || !Randomness.isRandomAmongCode(found);
    }
}
