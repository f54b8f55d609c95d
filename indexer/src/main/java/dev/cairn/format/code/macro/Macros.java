package dev.cairn.format.code.macro;

import dev.cairn.format.code.language.Language;

/** Prepares the source of some languages for parsing. */
public final class Macros {
    private Macros() {}

    /** The text to parse in place of a file's own. */
    public static String unwrap(Language language, String text) {
        return switch (language.grammar()) {
            case "c", "cpp" -> CMacros.unwrap(Conditionals.flatten(text));
            case "rust" -> RustMacros.unwrap(text);
            case "kotlin" -> KotlinWorkarounds.apply(text);
            default -> text;
        };
    }

    /** Overwrites a range with spaces, and keeps its line ends. */
    public static void blank(char[] text, int start, int end) {
        for (int at = start; at < end; at++) {
            text[at] = text[at] == '\n' ? '\n' : ' ';
        }
    }
}
