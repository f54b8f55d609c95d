package dev.cairn.format.document;

import dev.cairn.core.Texts;
import java.util.Locale;

/**
 * Where a section starts.
 *
 * @param line the section's first line, which may be a label or an overline above the title
 * @param level smaller for an outer section
 */
public record Heading(int line, int level, String title) {
    private static final int LONGEST_TITLE = 200;

    public Heading {
        title = Texts.abbreviate(Texts.oneLine(title.strip()), LONGEST_TITLE);
    }

    /** The anchor that GitHub gives a heading. */
    public static String slug(String title) {
        return title.strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}\\p{M} _-]", "")
                .replace(' ', '-');
    }
}
