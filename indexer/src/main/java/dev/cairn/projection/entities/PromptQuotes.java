package dev.cairn.projection.entities;

/** Marks text as quoted material in a prompt. */
final class PromptQuotes {
    private PromptQuotes() {}

    /** Between tags that the text itself cannot close. */
    static String of(String tag, String text) {
        return "<%s>\n%s\n</%1$s>".formatted(tag, text.replaceAll("(?i)<(?=\\s*/?\\s*" + tag + "\\s*>)", "&lt;"));
    }
}
