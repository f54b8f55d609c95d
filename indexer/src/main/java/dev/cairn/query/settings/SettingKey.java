package dev.cairn.query.settings;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One spelling of a config key or an environment variable. */
public record SettingKey(String text) {
    private static final int MAX_CHARS = 200;
    private static final Pattern TARGET =
            Pattern.compile("(?:\\$\\{?|(?:process|import\\.meta)\\.env\\.)?([A-Za-z_][\\w.:\\[\\]-]*+)}?");
    private static final Pattern VARIABLE = Pattern.compile("[A-Z][A-Z\\d_]+|[A-Za-z\\d]\\w*__\\w*[A-Za-z\\d]");
    private static final Splitter SEGMENTS = Splitter.onPattern("[.:\\[\\]]|__").omitEmptyStrings();
    private static final CharMatcher ALPHANUMERIC =
            CharMatcher.forPredicate(Character::isLetterOrDigit).precomputed();

    /** Also from "$KEY", "${key}" and "process.env.KEY". Empty for a target that cannot be one. */
    public static Optional<SettingKey> parse(String target) {
        Matcher key = TARGET.matcher(target);
        return target.length() <= MAX_CHARS
                        && key.matches()
                        && !squeeze(key.group(1)).isEmpty()
                ? Optional.of(new SettingKey(key.group(1)))
                : Optional.empty();
    }

    /** Letters and digits alone, in lower case. All spellings that relaxed binding takes for one key share this. */
    static String squeeze(String text) {
        return ALPHANUMERIC.retainFrom(text).toLowerCase(Locale.ROOT);
    }

    /** Whether it is written as environment variables are. */
    public boolean isVariable() {
        return VARIABLE.matcher(text).matches();
    }

    String squeezed() {
        return squeeze(text);
    }

    List<String> segments() {
        return SEGMENTS.splitToList(text);
    }

    /** Whether the two differ at most in what separates their segments. */
    boolean isSpeltAs(SettingKey other) {
        return segments().equals(other.segments());
    }

    /** Whether Spring or .NET take the two for one key. */
    public boolean isRelaxed(SettingKey other) {
        return squeezed().equals(other.squeezed())
                && (hidesSegments()
                        || other.hidesSegments()
                        || segments().size() == other.segments().size());
    }

    /** A single "_" may end a segment or a word. */
    private boolean hidesSegments() {
        return isVariable() && !text.contains("__");
    }

    /** Whether another key lies in this one's section. */
    boolean contains(SettingKey other) {
        List<String> segments = other.isVariable() ? List.of(other.text.split("_+")) : other.segments();
        String own = squeezed();
        StringBuilder start = new StringBuilder();
        for (String segment : segments.subList(0, Math.max(0, segments.size() - 1))) {
            if (start.append(squeeze(segment)).toString().equals(own)) {
                return true;
            }
        }
        return false;
    }
}
