package dev.cairn.secrets;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A name that announces a secret, such as {@code DB_PASSWORD} or {@code apiKey}.
 *
 * @param words in lower case
 * @param certain false where the name has other uses too, as {@code token} has in a parser
 */
record SecretName(List<String> words, boolean certain) {
    /** Every such name ends in one of these, apart from a numbering or a word of {@link #SUFFIXES}. */
    static final List<String> STEMS = List.of("pass", "pwd", "secret", "token", "key", "credential", "auth");

    private static final Pattern WORD = Pattern.compile("[A-Z]++(?![a-z])|[A-Z]+(?=[A-Z][a-z])|[A-Z]?[a-z]++");
    private static final Pattern CERTAIN = Pattern.compile(
            "(?:password|passwd|passphrase|passcode|secret|(?:store|key)pass"
                    + "|(?:db|database|smtp|mail|admin|root|user|ftp|redis|mysql|pg|proxy|ssh|become|default)(?:pass|pwd)"
                    + "|(?:api|secret|access|private|encryption|signing|master|license|account|auth|hmac|subscription)key"
                    + "|(?:api|access|auth|refresh|bearer|secret|private|bot|github|gitlab|slack|npm|vault|service|admin)token)$");
    private static final Set<String> DOUBTFUL = Set.of("pass", "pwd", "token", "credential", "credentials", "auth");
    private static final Set<String> SUFFIXES =
            Set.of("base", "value", "prod", "production", "dev", "staging", "hex", "data");
    /** After these, the name is that of a switch, an action or a label. */
    private static final Set<String> VERBS = Set.of(
            "is",
            "has",
            "use",
            "show",
            "hide",
            "forgot",
            "forgotten",
            "reset",
            "change",
            "invalid",
            "wrong",
            "missing",
            "enter",
            "require",
            "allow",
            "existing",
            "label",
            "error",
            "incorrect",
            "get",
            "no");

    static @Nullable SecretName of(String name) {
        List<String> words = wordsOf(name);
        while (words.size() > 1 && SUFFIXES.contains(words.get(words.size() - 1))) {
            words = words.subList(0, words.size() - 1);
        }
        if (words.isEmpty()) {
            return null;
        }
        String last = words.get(words.size() - 1);
        String before = words.size() > 1 ? words.get(words.size() - 2) : "";
        if (CERTAIN.matcher(before + last).find()) {
            return new SecretName(words, !VERBS.contains(before));
        }
        boolean serviceKey = (name.endsWith("_KEY") || name.endsWith("_key")) && !before.startsWith("pub");
        return DOUBTFUL.contains(last) || serviceKey ? new SecretName(words, false) : null;
    }

    static List<String> wordsOf(String name) {
        return WORD.matcher(name)
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .toList();
    }

    String lastWord() {
        return words.get(words.size() - 1);
    }

    SecretName inDoubt() {
        return new SecretName(words, false);
    }
}
