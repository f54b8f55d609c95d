package dev.cairn.format.secrets;

import dev.cairn.core.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * How much a value looks like a secret, in rising order. Each place in a text sets a minimum: the surer
 * it is that the place holds a secret, the weaker its value may be.
 */
enum Strength {
    /** A placeholder, switch, version, path, address or pattern. */
    NO_SECRET,
    /** Words that programs are full of, or a sentence. */
    PLAIN,
    /** As {@code swordfish}. */
    WORD,
    /** As {@code hunter2}. */
    NUMBERED,
    /** As {@code Summer2024!} or {@code correct-horse-battery-staple}. */
    PASSWORD,
    RANDOM,
    LONG_RANDOM;

    /** The start of a longer value tells enough, and keeps the patterns' time and stack bounded. */
    private static final int JUDGED_CHARS = 200;

    private static final int LONG = 16;
    private static final Pattern OTHER_KIND = Pattern.compile(
            "(?i:true|false|yes|no|on|off|null|nil|none|undefined"
                    + "|required|optional|string|str|text|boolean|inherit|read|write|redacted|todo|unset|empty|disabled|enabled"
                    + "|hashed|encrypted|confirmed|nullable|varchar|auto|always|never|file|env|prompt|n/a)|\\p{Punct}{0,3}+|-?\\d{1,3}|(?:\\\\(?:[nrt0]|u\\p{XDigit}{4}))++"
                    + "|(?i:(?:hmac|pbkdf2|with|sha|aes|rsa|ecdsa|secp|prime|ed|hs|rs|es|ps|md|utf|base|pkcs|x|cbc|gcm|oaep|[rkv](?=1))[-_/]?\\d{0,5}+[-_/]?){1,6}+"
                    + "|(?:[~^<>= v]|npm:[\\w@/-]++@|workspace:)*+(?:\\d++(?:\\.[\\dx*]++){1,3}(?:[-+ ,][\\w .<>=|^~+-]*+)?|\\*)|[~^<>=]++[\\d .<>=|^~,x*]++"
                    + "|(?!base64)(?:[a-z][a-z\\d+.-]{1,20}+:){1,3}//.*|(?:magnet|unix|classpath|file|arn|urn|data|mailto|env|vault|github|link):.*"
                    + "|(?:sha\\d{1,3}[-:=]|md5[-:]|h1:)[\\w+/=]{20,}+|0x\\p{XDigit}{1,16}+|(?:ssh-|ecdsa-sha2-)\\w.*|-----BEGIN.*"
                    + "|/.*[(\\[\\\\].*/[gimsux]{0,4}|\\\\f[BIR].*|(?:&#?\\w++;)++(?:#\\d++;.*)?|(?=.*\\d\\.\\d)[MLHVCSQTAZmlhvcsqtaz\\d.,-]++|<[a-z]++"
                    + "|/[a-z]{2,}+/[a-z/-]++\\?.*|[\\w.+-]++@[a-z\\d-]++(?:\\.[a-z]{2,}+)++|\\d{4}-\\d\\d-\\d\\d[\\dT :.Z+-]*+"
                    + "|[\\w./\\\\@~-]++(?<=\\.(?:pem|crt|key|pub|p12|pfx|jks|json|ya?ml|xml|txt|html?|php|[jt]sx?|py|rb|go|sh|png|svg|md|conf))");
    private static final Pattern PATH = Pattern.compile("(?:\\.{0,2}/|~/|[A-Z]:\\\\)[\\w./\\\\:*{}@ ~-]*+");
    private static final Pattern FOLDER = Pattern.compile("/[a-z]{3,}+/");
    /** Part of a regular expression, a link, markup, the code between two strings, or an alphabet. */
    private static final Pattern OTHER_KIND_PART = Pattern.compile(
            "\\(\\?(?:[=!:]|P?<\\w++>|i\\))[.\\[\\\\^(]|\\[\\^?(?:a-[zf]|A-[ZF]|0-9)"
                    + "|a-zA-Z|A-Za-z|\\\\[dwsS][+*{].*\\\\[dwsSb.]|^\\^?(?:\\.|\\\\{1,2}[dwS])(?:[+*]|\\{\\d++,?\\d*+})\\$?$|^\\^.*\\{\\d++,\\d*+}|\\(\\.[*+]\\??\\)"
                    + "|\\(\\\\{1,2}[dws][+*]\\)|\\[\\^?\\\\{1,2}(?:[wds][\\]\\\\]|x\\p{XDigit}{2})|\\[[01]-9]|\\\\s[*+|].*\\\\[sS]"
                    + "|^[{\\[]\\\\?\"\\w++\\\\?\"|^\"\\w++\":|^[)\\]}]++[,;.].*\\b[a-z]++\\(|&quot;[:,]&quot;|(?:<|&lt;)/[a-z]++(?:>|&gt;)|https?://[\\w-]++[./:]|(?i:abcdefgh[ij])(?![\\w-]*\\d\\p{Alpha})|^0123456789(?:$|(?i:abcdef))");

    private static final Pattern PHRASE = Pattern.compile(
            "[A-Za-z][a-z]++\\d{0,2}+([-_. +])(?:(?:[A-Za-z][a-z]++\\d{0,2}+|\\d{1,4}+)(?:\\1|[!?]?$)){2,}+"
                    + "|(?:[A-Z][a-z]{2,}+){3,}+\\d{0,4}+!?");
    private static final Pattern DECORATED_WORD = Pattern.compile(
            "[A-Z][a-z]{2,}+(?:[A-Z][a-z]++){0,3}+[-_@#!$]?(?:\\d{4,}+|123)|[A-Za-z][A-Za-z_-]{2,}+(?:\\d++[!@#$%&*?]++\\w{0,4}+|[!@#$%&*]\\d{2,}+!?)");
    private static final Pattern VARIABLE_NAME = Pattern.compile("[A-Z]++(?:_[A-Z]++\\d?+)++");
    /** Digits or symbols in place of letters. */
    private static final Pattern LEET = Pattern.compile("(?=.*(?:[A-Za-z][013457@$]{1,2}[a-z]))[\\w!@#$%&*-]{6,}+");

    private static final Set<String> DEFAULT_PASSWORDS = Texts.wordSet(
            "admin root guest postgres mysql redis oracle master welcome changeme changeit administrator manager");

    /** What people add when they make a password of a word such as "secret". */
    static final Set<String> INTENSIFIERS = Texts.wordSet("my super very top so ultra strong dev change shh");

    static Strength of(String whole) {
        String value = whole.length() > JUDGED_CHARS ? whole.substring(0, JUDGED_CHARS) : whole;
        if (value.length() < 3
                || OTHER_KIND.matcher(value).matches()
                || OTHER_KIND_PART.matcher(value).find()
                || Placeholders.isPlaceholder(value)
                || (PATH.matcher(value).matches() && !isBase64(value))) {
            return NO_SECRET;
        }
        List<String> words = Vocabulary.wordsOf(value);
        long spaces = value.chars().filter(Character::isWhitespace).count();
        if (value.chars().anyMatch(c -> c > 127 && Character.isLetter(c))) {
            // In scripts without spaces, a message may hold a number too.
            boolean spaced = value.chars().allMatch(c -> c < 0x590);
            return spaced && spaces == 0 && value.chars().anyMatch(Character::isDigit) ? NUMBERED : PLAIN;
        }
        boolean phrase = isPhrase(value, words);
        if (phrase && areRare(words)) {
            if (words.size() > 3
                    && spaces == 0
                    && words.stream().filter(Vocabulary::isCommon).count() * 5 <= words.size()) {
                return RANDOM;
            }
            return words.size() > 3 || value.chars().anyMatch(Character::isDigit) ? PASSWORD : NUMBERED;
        }
        if ((spaces == 0 || isSalt(value, spaces)) && Randomness.isRandom(value)) {
            return value.length() >= LONG ? LONG_RANDOM : RANDOM;
        }
        boolean known = words.stream().allMatch(word -> word.length() < 3 || Vocabulary.isKnown(word));
        if (phrase) {
            return WORD;
        }
        if (VARIABLE_NAME.matcher(value).matches()) {
            return PLAIN;
        }
        if (spaces > 0) {
            return !known && spaces > 1 && value.chars().allMatch(c -> c == ' ' || Character.isLowerCase(c))
                    ? WORD
                    : PLAIN;
        }
        if (DECORATED_WORD.matcher(value).matches()
                || (!known && LEET.matcher(value).matches())
                || isMadeUp(value, words)) {
            return PASSWORD;
        }
        if (value.chars().anyMatch(Character::isDigit)
                && value.chars().allMatch(c -> Character.isLetterOrDigit(c) || "!@#$%&*".indexOf(c) >= 0)) {
            return NUMBERED;
        }
        boolean rare = words.size() == 1
                ? !Vocabulary.isCommon(words.get(0))
                        || value.chars().filter(Character::isDigit).count() > 2
                : !known || words.stream().anyMatch(INTENSIFIERS::contains);
        return rare || DEFAULT_PASSWORDS.contains(value.toLowerCase(Locale.ROOT)) ? WORD : PLAIN;
    }

    /** Base64 may start with a slash, as a path does. */
    private static boolean isBase64(String value) {
        return !FOLDER.matcher(value).lookingAt()
                && value.indexOf('.') < 0
                && value.indexOf('-') < 0
                && value.charAt(0) == '/'
                && Randomness.isRandom(value);
    }

    /** WordPress's generated salts hold spaces too. */
    private static boolean isSalt(String value, long spaces) {
        return value.length() >= 40
                && spaces * 12 <= value.length()
                && Randomness.isRandomAmongCode(value)
                && value.chars()
                                .filter(c -> "!@#$%^&*~`|;?<>[]{}".indexOf(c) >= 0)
                                .distinct()
                                .count()
                        >= 4
                && Vocabulary.wordsOf(value).stream()
                                .filter(word -> word.length() > 3 && Vocabulary.isKnown(word))
                                .count()
                        < 2;
    }

    static boolean isPhrase(String value, List<String> words) {
        int space = value.indexOf(' ');
        return words.size() >= 3
                && value.length() >= 14
                && PHRASE.matcher(value).matches()
                && !(space > 0
                        && Vocabulary.isUpper(value.charAt(0))
                        && Vocabulary.isLower(value.charAt(value.lastIndexOf(' ') + 1)))
                && !value.endsWith(".")
                && words.stream()
                        .allMatch(word -> word.length() > 2 && word.chars().anyMatch(c -> "aeiouy".indexOf(c) >= 0))
                && words.stream().mapToInt(Vocabulary::strangeLetters).sum() * 4 <= value.length();
    }

    /** Names and sentences are made of common words, and a generator's phrases are not. */
    private static boolean areRare(List<String> words) {
        long common = words.stream()
                .filter(word -> word.length() < 3 || Vocabulary.isCommon(word))
                .count();
        return words.size() == 3 ? common == 0 : common * 2 < words.size();
    }

    /** Pronounceable syllables, as pwgen makes them. */
    private static boolean isMadeUp(String value, List<String> words) {
        if (value.length() < 8
                || words.stream().anyMatch(word -> word.length() > 5 && Vocabulary.isCommon(word))
                || !value.chars().allMatch(c -> Character.isLetterOrDigit(c) || "!@#$%^&*?".indexOf(c) >= 0)
                || words.stream()
                                        .filter(word -> word.length() > 3 && Vocabulary.isKnown(word))
                                        .mapToInt(String::length)
                                        .sum()
                                * 5
                        > value.length() * 2) {
            return false;
        }
        int strange = words.stream()
                .filter(word -> !Vocabulary.isKnown(word))
                .mapToInt(Vocabulary::strangeLetters)
                .sum();
        return strange
                        + words.size()
                        + (value.chars().allMatch(Character::isLetter) ? 0 : 2)
                        + (value.length() >= 12 ? 1 : 0)
                >= 5;
    }

    boolean isAtLeast(Strength other) {
        return compareTo(other) >= 0;
    }

    /** The more demanding of the two. */
    Strength max(Strength other) {
        return isAtLeast(other) ? this : other;
    }
}
