package dev.cairn.server.install;

import java.util.stream.Collectors;

/** Cairn's block in an agent's instructions, between two markers by which it is found again. */
final class InstructionBlock {
    private static final String START = "<!-- cairn:start -->";
    private static final String END = "<!-- cairn:end -->";

    private InstructionBlock() {}

    static String put(String text, String instructions) {
        String lineEnd = FileEdit.lineEnd(text);
        String block = (START + "\n" + instructions + "\n" + END).lines().collect(Collectors.joining(lineEnd));
        if (hasBlock(text)) {
            return text.substring(0, text.indexOf(START)) + block + text.substring(text.indexOf(END) + END.length());
        }
        // The file goes on ending as it did, so that removing the block restores it.
        if (text.isEmpty()) {
            return block + lineEnd;
        }
        return text.endsWith("\n") ? text + lineEnd + block + lineEnd : text + lineEnd + lineEnd + block;
    }

    static String remove(String text) {
        if (!hasBlock(text)) {
            return text;
        }
        String before = text.substring(0, text.indexOf(START));
        String after = text.substring(text.indexOf(END) + END.length());
        return before.isEmpty()
                ? after.replaceFirst("\\A(\\r?\\n){1,2}", "")
                : before.replaceFirst("(\\r?\\n){1,2}\\z", "") + after;
    }

    private static boolean hasBlock(String text) {
        int start = text.indexOf(START);
        int end = text.indexOf(END);
        if (start < 0 && end < 0) {
            return false;
        }
        if (start < 0 || end < start || start != text.lastIndexOf(START) || end != text.lastIndexOf(END)) {
            throw new Uneditable("it does not have exactly one %s, followed by one %s".formatted(START, END));
        }
        return true;
    }
}
