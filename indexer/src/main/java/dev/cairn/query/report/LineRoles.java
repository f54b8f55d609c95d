package dev.cairn.query.report;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.cairn.core.Texts;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a line's role from its start. */
final class LineRoles {
    private static final int JUDGED_CHARS = 240;
    private static final int MOST_WORDS_OF_VERSION = 6;
    private static final int MOST_WORDS_OF_HEADING = 10;
    private static final int LEAST_WORDS_OF_SENTENCE = 6;
    private static final double LEAST_PLAIN_SHARE = 0.55;
    private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
    private static final CharMatcher PUNCTUATION =
            CharMatcher.anyOf(".,:;!?()\"'*`-").precomputed();
    private static final CharMatcher IN_PLAIN_WORD =
            CharMatcher.forPredicate(Character::isLetter).or(CharMatcher.anyOf("'’-"));

    /** One of them is in every match of {@link #FAILURE}, which is too slow for each line of a log. */
    private static final List<String> FAILURE_WORDS =
            Texts.words("error exception warning: fail fatal severe crit panic");

    private static final Pattern FAILURE = Pattern.compile(
            "(?:Error|Exception|Failure)\\]?(?::|$)|Warning:|\\b(?:ERROR|FATAL|SEVERE|CRITICAL)\\b|panic(?::|ked)|\\b(?:error|fatal|fail|crit)(?:\\[\\w+\\])?:|level\\W{1,3}(?:error|fatal)|\\(\\w+Error\\)$");
    private static final Pattern FRAME_WITHOUT_FILE = Pattern.compile("at [\\w$./<>`+|\\[\\],]++\\(");
    private static final Pattern TRACE_FURNITURE = Pattern.compile(
            "Traceback \\(|Stack ?trace:|stack backtrace:|goroutine \\d|During handling of|The above exception was the|\\.\\.\\. \\d+ |--- End of",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern VERSION = Pattern.compile(
            "(?:[-*+|] *)?[*`]*[\\w@][\\w@ ./-]{0,40}?[*`]*(?::[*`]*|==|@| |\\|)[ |]*+[`'\"]?(?:[A-Za-z]+[ -]){0,2}[v^~]?\\d++\\.\\d(?!\\d*+\\.\\d++\\.\\d++:)");
    private static final Pattern PLATFORM = Pattern.compile(
            "(?:[-*+|] *)?\\**(?:OS|Operating system|Platform|Browser|Device|Machine|Processor|Arch(?:itecture)?|[\\w .-]{0,30}\\bversion)\\**[: |]*[:|]|[\\w-]{1,30} *: *(?:None|Not installed|Not Found)$",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern SENTENCE = Pattern.compile("\\b\\p{Ll}{3,}+ \\p{Ll}{3}");
    private static final Pattern PLEDGE = Pattern.compile("[-*] *\\[[ xX]\\].*?\\b(?:I|[Tt]his (?:issue|bug|is))\\b");
    private static final Pattern HEADING = Pattern.compile("#{1,6} |\\*\\*[^*]++\\*\\*:?$|[\\p{L} ]++:$");

    private LineRoles() {}

    /** Of a line whose paths are taken out. It is never {@link Role#TITLE}. */
    static Role of(String line, boolean isFenced) {
        String start = Texts.head(line, JUDGED_CHARS).strip();
        if (TRACE_FURNITURE.matcher(start).lookingAt()) {
            return Role.BOILERPLATE;
        }
        if (FRAME_WITHOUT_FILE.matcher(start).lookingAt()) {
            return Role.FRAME;
        }
        if (namesFailure(start)) {
            return Role.ERROR;
        }
        List<String> words = WORDS.splitToList(start);
        if (isVersion(start, words) || PLEDGE.matcher(start).lookingAt()) {
            return Role.BOILERPLATE;
        }
        if (!isFenced && isHeading(start)) {
            return Role.PROSE;
        }
        long plain = words.stream().filter(LineRoles::isPlainWord).count();
        boolean isIndented = line.startsWith("\t") || line.startsWith("    ");
        return isFenced || isIndented || start.startsWith(">>>") || plain < LEAST_PLAIN_SHARE * words.size()
                ? Role.CODE
                : Role.PROSE;
    }

    /** Whether it only announces what follows, as the parts of a template do. */
    static boolean isHeading(String line) {
        String start = Texts.head(line, JUDGED_CHARS).strip();
        return HEADING.matcher(start).lookingAt() && WORDS.splitToList(start).size() <= MOST_WORDS_OF_HEADING;
    }

    /** Whether somebody wrote it, and no runtime. */
    static boolean isSentence(String line) {
        List<String> words = WORDS.splitToList(Texts.head(line, JUDGED_CHARS));
        return words.size() >= LEAST_WORDS_OF_SENTENCE
                && words.stream().filter(LineRoles::isPlainWord).count() >= 0.8 * words.size()
                && !namesFailure(line);
    }

    /** A platform's value is a list of names; a sentence after "Browser:" is a title with a prefix. */
    private static boolean isVersion(String line, List<String> words) {
        if (words.size() <= MOST_WORDS_OF_VERSION && VERSION.matcher(line).lookingAt() && !line.contains(" == ")) {
            return true;
        }
        Matcher platform = PLATFORM.matcher(line);
        return words.size() <= MOST_WORDS_OF_HEADING
                && platform.lookingAt()
                && !SENTENCE.matcher(line.substring(platform.end())).find();
    }

    private static boolean namesFailure(String line) {
        String start = Texts.head(line, JUDGED_CHARS);
        String lower = start.toLowerCase(Locale.ROOT);
        return FAILURE_WORDS.stream().anyMatch(lower::contains)
                && FAILURE.matcher(start).find();
    }

    private static boolean isPlainWord(String word) {
        return word.startsWith("`") || IN_PLAIN_WORD.matchesAllOf(PUNCTUATION.trimFrom(word));
    }
}
