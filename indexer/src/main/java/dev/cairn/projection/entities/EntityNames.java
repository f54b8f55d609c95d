package dev.cairn.projection.entities;

import dev.cairn.core.Hashes;
import dev.cairn.core.Texts;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Decides which names mean the same entity. */
public final class EntityNames {
    private static final Pattern ARTICLE = Pattern.compile("^(the|an?) ");
    private static final Pattern NOT_SPELLING = Pattern.compile("[^\\p{L}\\p{N}+#]+");
    private static final Pattern PLURAL = Pattern.compile("(?<=\\p{L}{2}[^sui])s$");
    private static final Pattern BLANK = Pattern.compile("[\\s\\p{Cntrl}\\p{Cs}]+");

    private EntityNames() {}

    /** Letter case, accents, spacing, an article and a plural make no difference. */
    public static long id(String name) {
        return Hashes.key(stem(name)) >>> 1;
    }

    static String stem(String name) {
        String bare = ARTICLE.matcher(name.strip().toLowerCase(Locale.ROOT)).replaceFirst("");
        return PLURAL.matcher(letters(bare)).replaceFirst("");
    }

    /** Only the letters and digits, in lower case. */
    static String letters(String text) {
        return NOT_SPELLING
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    static String oneLine(String text, int limit) {
        return Texts.abbreviate(BLANK.matcher(text).replaceAll(" ").strip(), limit);
    }
}
