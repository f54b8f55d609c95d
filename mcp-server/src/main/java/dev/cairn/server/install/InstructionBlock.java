package dev.cairn.server.install;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Cairn's block in an agent's instructions, between two markers by which it is found again. Clients share files, so it names those that it was put there for. */
final class InstructionBlock {
    private static final String START = "<!-- cairn:start -->";
    private static final String END = "<!-- cairn:end -->";
    private static final Pattern CLIENTS = Pattern.compile("(?<=<!-- cairn:for )[a-z, -]+?(?= -->)");

    private InstructionBlock() {}

    static String put(String text, String instructions, Client client) {
        Set<String> clients = clients(text);
        clients.add(client.id());
        return put(text, "<!-- cairn:for %s -->\n%s".formatted(String.join(", ", clients), instructions));
    }

    /** The block stays while it is there for another client. */
    static String remove(String text, Client client) {
        Set<String> clients = clients(text);
        clients.remove(client.id());
        return clients.isEmpty() ? remove(text) : CLIENTS.matcher(text).replaceFirst(String.join(", ", clients));
    }

    /** Empty for no block, and for one that names none. */
    static Set<String> clients(String text) {
        Matcher names = CLIENTS.matcher(text);
        return new TreeSet<>(names.find() ? List.of(names.group().split(", ")) : List.of());
    }

    /** Also a block that has lost one of its markers. */
    static boolean isIn(String text) {
        return text.contains(START) || text.contains(END);
    }

    static boolean isAllOf(String text) {
        return text.strip().startsWith(START) && text.strip().endsWith(END);
    }

    static String put(String text, String instructions) {
        String lineEnd = FileEdit.lineEnd(hasBlock(text) ? text.substring(text.indexOf(START)) : text);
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
        if (before.isEmpty()) {
            return after.replaceFirst("\\A(\\r?\\n){1,2}", "");
        }
        // The line ends that go are those that came with the block, since the file may mix two kinds.
        return after.isEmpty()
                ? before.replaceFirst("(\\r?\\n){1,2}\\z", "")
                : before.replaceFirst("(?<=\\n)\\r?\\n\\z", "") + after.replaceFirst("\\A\\r?\\n", "");
    }

    private static boolean hasBlock(String text) {
        int start = text.indexOf(START);
        int end = text.indexOf(END);
        if (start < 0 && end < 0) {
            return false;
        }
        if (start < 0 || end < start || start != text.lastIndexOf(START) || end != text.lastIndexOf(END)) {
            throw new CannotEditException("it does not have exactly one %s, followed by one %s".formatted(START, END));
        }
        return true;
    }
}
