package dev.cairn.format.transcript;

import dev.cairn.core.Texts;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** File names, tracks and servers each spell a language their own way. This gives its BCP 47 tag. */
public final class LanguageTags {
    private static final Pattern TAG = Pattern.compile("([a-z]+)((?:[-_][a-z\\d]{1,12}){0,6})(?: ?[(\\[][^.]*[)\\]])?");
    private static final Pattern SCRIPT_AND_REGION =
            Pattern.compile("(?:-(?!orig|auto)[a-z]{4}(?![a-z\\d]))?(?:-(?:[a-z]{2}|\\d{3})(?![a-z\\d]))?");

    /** Matroska's bibliographic codes, withdrawn ones, and languages without a code of two letters. */
    private static final List<String> OTHER_CODES = Texts.words("""
            alb sq arm hy baq eu bur my chi zh cze cs dut nl fre fr geo ka ger de gre el ice is mac mk mao mi may ms
            per fa rum ro slo sk tib bo wel cy iw he in id ji yi jw jv fil fil yue yue haw haw ceb ceb cmn zh
            """);

    private static final Map<String, String> CODES = codes();

    private LanguageTags() {}

    /** "pt-BR" for "pt_br", and "en" for "eng", "English" or "en-orig". Empty if it names no language. */
    public static Optional<String> parse(String written) {
        Matcher tag = TAG.matcher(written.strip().toLowerCase(Locale.ROOT));
        if (!tag.matches() || !CODES.containsKey(tag.group(1))) {
            return Optional.empty();
        }
        Matcher subtags = SCRIPT_AND_REGION.matcher(tag.group(2).replace('_', '-'));
        return Optional.of(Locale.forLanguageTag(CODES.get(tag.group(1)) + (subtags.lookingAt() ? subtags.group() : ""))
                .toLanguageTag());
    }

    /** What names no known language is kept as it is written. */
    public static String normalise(String written) {
        return parse(written).orElse(written);
    }

    /** Whatever their scripts and regions. */
    public static boolean areOneLanguage(String one, String other) {
        return one.split("-", 2)[0].equals(other.split("-", 2)[0]);
    }

    private static Map<String, String> codes() {
        Map<String, String> codes = new HashMap<>();
        for (String code : Locale.getISOLanguages()) {
            Locale language = Locale.forLanguageTag(code);
            codes.put(language.getDisplayLanguage(Locale.ENGLISH).toLowerCase(Locale.ROOT), language.getLanguage());
            codes.put(language.getISO3Language(), language.getLanguage());
            codes.put(code, language.getLanguage());
        }
        for (int i = 0; i < OTHER_CODES.size(); i += 2) {
            codes.put(OTHER_CODES.get(i), OTHER_CODES.get(i + 1));
        }
        return Map.copyOf(codes);
    }
}
