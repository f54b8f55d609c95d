package dev.cairn.format.secrets;

import dev.cairn.core.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises words that are about a secret and are not one: labels, messages, translations and other names. */
final class Labels {
    private static final int NEIGHBOURHOOD = 500;
    private static final Pattern SUBJECT = Pattern.compile(
            "(?:pass(?:word|wd|phrase|code)?|pwd?|secret|token|key|credential|auth|authorization|authentication|oauth|apikey)s?");
    private static final Pattern COMPOUND = Pattern.compile("password|secret|token|credential|.{4}key$");
    private static final Set<String> MESSAGE_WORDS = Texts.wordSet("""
            must required invalid enter short blank wrong incorrect missing please your not should cannot can match least characters
            the is are be to of for or and if with""");
    private static final Pattern TRANSLATED = Pattern.compile(
            "(?iu)passwor[td]|kennwort|wachtwoord|mot de passe|contrase[ñn]a|contrasenya|senha|palavra-passe"
                    + "|has[łl]o|heslo|geslo|lozinka|jelsz[óo]|salasana|l[öo]senord|passord|adgangskode|parol[aăe]?|parool|[şs]ifre|kata sandi|пароль|密码|密碼|パスワード|비밀번호");
    private static final Pattern IDENTIFIER = Pattern.compile(
            "[A-Za-z_.:/#@$\\[\\]<>=\\\\-]++\\d?+[A-Za-z_.:/\\]-]*+|\\w++(?:(?:\\.|\\\\++|::)\\w++){2,20}+");
    private static final Pattern SENTENCE =
            Pattern.compile("(?s)\\p{Lu}\\p{Ll}*+ \\p{Ll}.*[.:?]|.*[\\p{L}&&\\P{ASCII}].*");
    /** Words of any language, which unlike random letters have vowels and keep to one case for a while. */
    private static final Pattern PRONOUNCEABLE = Pattern.compile("(?!.*[bcdfgjklmnpqrtvwx]{5})"
            + "(?:(?:\\d{1,2}+|\\p{Lu}{1,5}+|(?:\\p{Lu}\\p{Ll}{2,}+){1,4}+\\p{Lu}{0,3}+|\\p{Lu}?+[\\p{Ll}\\p{Lo}\\p{M}\\p{Lm}]++)"
            + "(?:[-\\s'’:.,?!()/\\u200c]++|$))++");

    private static final Pattern VALUE = Pattern.compile(
            "(?:=>|[:=](?![\"'][:,\\s])|\">|',|\",|msgid|msgstr)[ \\t]*+[\"']?([^\\s\"'<{\\[|>][^\\n\"<]{0,80}+)");
    private static final Pattern LABEL = Pattern.compile(
            "\\p{Lu}\\p{Ll}++(?:[ :?!.',;-].*)?|\\p{L}{2,}+ \\p{L}.*|[%:].* \\p{L}++ .*|.*(?:[^\\p{ASCII}]|\\\\u\\p{XDigit}{4}).*");
    private static final Pattern TYPE = Pattern.compile("String|Number|True|False|Secret|Opaque|Always");
    private static final Pattern MANIFEST_LIST =
            Pattern.compile("(?:\"scripts|ependencies|\"require(?:-dev)?|\"bin|\"resolutions)$");
    private static final Pattern ESCAPED_LETTER = Pattern.compile("\\\\u\\p{XDigit}{4}|&[a-zA-Z]{4,6};");

    private Labels() {}

    /** Whether a value that starts at an offset of the text is such words. */
    static boolean isLabel(TextScan scan, int start, String value, Strength strength, SecretName name) {
        if (value.length() > NEIGHBOURHOOD) {
            return !strength.isAtLeast(Strength.RANDOM);
        }
        if (TRANSLATED.matcher(value).matches() && (value.charAt(0) < 128 || !Character.isLowerCase(value.charAt(0)))) {
            return true;
        }
        List<String> words = Vocabulary.wordsOf(value);
        // As in ACCESS_TOKEN = "access_token".
        if (!words.isEmpty()
                && IDENTIFIER.matcher(value).matches()
                && String.join("", name.words()).contains(String.join("", words))) {
            return true;
        }
        if (strength.isAtLeast(Strength.RANDOM)) {
            return isPronounceable(value) && isAmongLabels(scan, start, start + value.length(), false);
        }
        boolean mentions =
                words.stream().anyMatch(word -> SUBJECT.matcher(word).matches() || isCompound(word, words.size() > 1));
        boolean intensified = words.size() < 6 && words.stream().anyMatch(Strength.INTENSIFIERS::contains);
        if (name.words().isEmpty()) {
            return SUBJECT.matcher(value.toLowerCase(Locale.ROOT)).matches()
                    || (name.least().isAtLeast(Strength.PASSWORD)
                            && isPronounceable(value)
                            && isAmongLabels(scan, start, start + value.length(), false))
                    || (strength != Strength.PASSWORD
                            && mentions
                            && !intensified
                            && IDENTIFIER.matcher(value).matches()
                            && !scan.style().isConfig())
                    || (strength != Strength.PASSWORD
                            && value.indexOf(' ') >= 0
                            && words.stream().anyMatch(MESSAGE_WORDS::contains));
        }
        if (scan.style() == FileStyle.TYPED && scan.at(start - 1) == '"' && isInManifestList(scan, start)) {
            return true;
        }
        if (value.indexOf(' ') >= 0) {
            if (isSigningPhrase(scan, value, words, name)) {
                return isAmongLabels(scan, start, start + value.length(), false);
            }
            if (strength != Strength.PASSWORD
                    && ((mentions && !intensified)
                            || words.stream().anyMatch(MESSAGE_WORDS::contains)
                            || value.contains(" -"))) {
                return true;
            }
        } else if (IDENTIFIER.matcher(value).matches()
                && isOtherName(
                        scan,
                        value,
                        words,
                        mentions && !intensified && !(strength == Strength.PASSWORD && Strength.isPhrase(value, words)),
                        name)) {
            return true;
        }
        if (value.indexOf(' ') >= 0 && SENTENCE.matcher(value).matches()) {
            return true;
        }
        boolean capital = Character.isLetter(value.charAt(0)) && !Character.isLowerCase(value.charAt(0));
        return (strength == Strength.PLAIN || value.indexOf(' ') > 0 || isPronounceable(value))
                && isAmongLabels(
                        scan,
                        start,
                        start + value.length(),
                        capital
                                && (words.size() == 1
                                        ? value.chars().allMatch(Character::isLetter)
                                        : !strength.isAtLeast(Strength.NUMBERED)));
    }

    /** A signing key must be long, so people use a sentence such as "this is my key". */
    private static boolean isSigningPhrase(TextScan scan, String value, List<String> words, SecretName name) {
        return scan.style().isConfig()
                && name.isCertain()
                && !name.words().contains("password")
                && value.length() >= 24
                && !value.contains(" -")
                && (value.toLowerCase(Locale.ROOT).startsWith("this is ") || words.contains("my"));
    }

    /** Packages and scripts may be called anything, and their values are versions and commands. */
    private static boolean isInManifestList(TextScan scan, int start) {
        int brace = start;
        while (brace > 0 && start - brace < 10 * NEIGHBOURHOOD && !scan.has(brace, "\": {")) {
            brace--;
            if (scan.at(brace) == '}' && scan.isAny(brace - 1, " \t\n")) {
                return false;
            }
        }
        return scan.follows(MANIFEST_LIST, brace, 20);
    }

    /** As "passwordfield". On its own, "badpassword" is more likely a password. */
    private static boolean isCompound(String word, boolean amongOthers) {
        Matcher subject = COMPOUND.matcher(word);
        return subject.find()
                && (amongOthers || (subject.start() == 0 && Vocabulary.isCommon(word.substring(subject.end()))));
    }

    static boolean isPronounceable(String value) {
        boolean generated = value.length() >= 12
                && value.chars().allMatch(c -> Vocabulary.isLower((char) c))
                && value.chars().filter(c -> "aeiou".indexOf(c) >= 0).count() * 4 < value.length();
        return !generated
                && PRONOUNCEABLE
                        .matcher(ESCAPED_LETTER.matcher(value).replaceAll("e"))
                        .matches();
    }

    /** As in {@code API_KEY = "X-Api-Key"} or {@code password: db.password}. */
    private static boolean isOtherName(
            TextScan scan, String value, List<String> words, boolean mentions, SecretName name) {
        return mentions
                && (!scan.style().isConfig()
                        || !name.isCertain()
                        // In a chart or a manifest, this names an entry of a Secret.
                        || (name.words().equals(List.of("secret", "key"))
                                && words.size() == 1
                                && !words.contains("secret"))
                        || value.chars().anyMatch(c -> ".:/#".indexOf(c) >= 0)
                        || value.regionMatches(true, 0, "x-", 0, 2)
                        || value.equals(value.toUpperCase(Locale.ROOT)));
    }

    /** A catalogue of messages shows in its other values, whatever its file is called. */
    private static boolean isAmongLabels(TextScan scan, int start, int end, boolean looksLikeOne) {
        String text = scan.text();
        int labels = 0;
        int others = 0;
        Matcher value = VALUE.matcher(text)
                .region(Math.max(0, start - NEIGHBOURHOOD), Math.min(text.length(), end + NEIGHBOURHOOD));
        while (value.find()) {
            // Types follow colons too.
            boolean type = scan.style() == FileStyle.CODE
                    ? !LineQuotes.isQuote(scan.at(value.start(1) - 1))
                    : TYPE.matcher(value.group(1)).matches();
            if (!type && !scan.has(value.end(1), "\":") && (value.end(1) <= start || value.start(1) >= end)) {
                if (LABEL.matcher(value.group(1)).matches()) {
                    labels++;
                } else {
                    others++;
                }
            }
        }
        if (looksLikeOne) {
            return labels > others || (labels == others && scan.until(start, " \n") < end);
        }
        return labels >= 2 && labels >= 2 * others;
    }
}
