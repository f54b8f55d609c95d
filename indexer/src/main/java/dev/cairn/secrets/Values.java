package dev.cairn.secrets;

import java.util.Locale;
import java.util.regex.Pattern;

/** Judges whether the literal under a secret's name is a secret, or a placeholder, a label or another name. */
final class Values {
    private static final Pattern PLACEHOLDER =
            Pattern.compile("\\$[{(]|\\{\\{|\\{%|<%|#\\{|%\\(|\\\\\\(|\\{[\\w.\\[\\]'()!:]{0,80}}|\\[masked]"
                    + "|^(?:\\$(?:[A-Z_][A-Z0-9_]*+|[a-z_][A-Za-z_.:>-]*+(?:\\[.*)?|\\d)|%\\w++%|%[sdvq@]|@[\\w.]++@|<[^<>]*+>|\\[[A-Za-z_ -]*+]|__\\w+__|:[a-z_]++|ENC\\[.*)$"
                    + "|^(?i:your[-_ ]|insert[-_ ]|replace[-_ ]?(?:me|with))|(?i:x{6})|\\*{3}|\\.{3}|…|(?i:[-_]here)$");
    private static final Pattern NO_SECRET = Pattern.compile(
            "(?i)true|false|yes|no|on|off|null|nil|none|undefined|required|optional"
                    + "|string|str|text|boolean|inherit|read|write|redacted|todo|\\p{Punct}{0,3}+|\\d|\\\\[nrt0]"
                    + "|[~^<>= v]*+\\d++\\.[\\dx]++\\.[\\dx]++(?:[-+ ].*)?|[~^]\\d[\\d.]*+|\\d++(?:\\.\\d++){3,20}"
                    + "|(?:\\.{1,2}|~)/[\\w./-]*+|/[a-z_.-]++(?:/[\\w.-]*+){0,20}|(?:https?://|classpath:|file:|arn:|op://).*");
    private static final Pattern NAME = Pattern.compile("[A-Za-z_.:/#@ -]++");
    private static final Pattern SENTENCE = Pattern.compile("\\p{Lu}[\\p{L}']*+ .*|.*[.:?] ?");
    private static final Pattern WORDS_AND_A_NUMBER = Pattern.compile(
            "(?:[A-Z]?[a-z]{2,}+|[A-Z]{2,}+|To|By|Id|Of|In|On|At|Is|As|[_.:/-]|v(?=\\d)){0,20}+\\d{0,3}+(?:[A-Z]?[a-z]{2,}+|[A-Z]{2,}+|To|By|Id|Of|In|On|At|Is|As|[_.:/-]){0,20}+");
    private static final Pattern LONG_PHRASE = Pattern.compile("[a-z-]{16,}+");
    private static final int SHORTEST_RANDOM = 8;
    private static final int SHORTEST_RANDOM_KEY = 20;

    private Values() {}

    static boolean isPlaceholder(String value) {
        return PLACEHOLDER.matcher(value).find();
    }

    static boolean isSecret(SecretName name, String value, Syntax syntax) {
        if (isPlaceholder(value) || NO_SECRET.matcher(value).matches()) {
            return false;
        }
        if (!name.certain()) {
            return (syntax.isConfig() && !name.lastWord().equals("key"))
                    ? (isOpaque(value) || LONG_PHRASE.matcher(value).matches())
                    : looksRandom(name, value);
        }
        if (syntax.isConfig()) {
            return !(isSentence(value) && mentions(value, name))
                    && !(Character.isUpperCase(value.charAt(0)) && repeats(value, name));
        }
        boolean label = value.indexOf(' ') >= 0 && (isSentence(value) || mentions(value, name));
        return value.length() >= 4
                && !label
                && !repeats(value, name)
                && !namesASetting(value, name)
                && !isForeignWord(value);
    }

    /** One word that no dictionary has. */
    static boolean isOpaque(String value) {
        return value.length() >= 6
                && value.chars().noneMatch(c -> Character.isWhitespace(c) || c == '[')
                && (value.chars().anyMatch(Character::isDigit)
                        ? value.length() >= 12 || value.chars().anyMatch(Character::isLetter)
                        : value.length() >= SHORTEST_RANDOM_KEY
                                && value.chars().allMatch(Character::isLetter)
                                && !isCamelCase(value));
    }

    private static boolean isCamelCase(String value) {
        return SecretName.wordsOf(value).size() > 1
                && WORDS_AND_A_NUMBER.matcher(value).matches();
    }

    private static boolean looksRandom(SecretName name, String value) {
        return value.length() >= (name.lastWord().equals("key") ? SHORTEST_RANDOM_KEY : SHORTEST_RANDOM)
                && isOpaque(value)
                && !WORDS_AND_A_NUMBER.matcher(value).matches();
    }

    private static boolean isSentence(String value) {
        return value.indexOf(' ') >= 0 && SENTENCE.matcher(value).matches();
    }

    private static boolean mentions(String value, SecretName name) {
        return value.toLowerCase(Locale.ROOT).contains(name.lastWord());
    }

    /** As in {@code ACCESS_TOKEN = "access_token"}. */
    private static boolean repeats(String value, SecretName name) {
        return NAME.matcher(value).matches()
                && String.join("", name.words()).contains(String.join("", SecretName.wordsOf(value)));
    }

    /** As in {@code API_KEY = "X-Api-Key"} or {@code PASSWORD = "db.password"}. */
    private static boolean namesASetting(String value, SecretName name) {
        return NAME.matcher(value).matches()
                && mentions(value, name)
                && (value.chars().anyMatch(c -> ".:/#".indexOf(c) >= 0)
                        || value.regionMatches(true, 0, "x-", 0, 2)
                        || value.equals(value.toUpperCase(Locale.ROOT)));
    }

    /** A translated label. */
    private static boolean isForeignWord(String value) {
        return value.chars().anyMatch(c -> c > 127) && value.chars().allMatch(c -> Character.isLetter(c) || c == ' ');
    }
}
