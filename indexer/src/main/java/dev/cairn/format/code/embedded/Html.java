package dev.cairn.format.code.embedded;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What the markup of all templates has in common. */
final class Html {
    static final Pattern TAG_NAME = Pattern.compile("\\p{L}[\\p{L}\\w.:-]*+");

    private static final Pattern WORD_START = Pattern.compile("(?:^|-)(\\p{Ll})|-");
    private static final Set<String> VOID_ELEMENTS =
            Set.of("area base br col embed hr img input link meta param source track wbr".split(" "));

    private Html() {}

    /** Whether an element of this name has no closing tag. */
    static boolean isVoid(String name) {
        return VOID_ELEMENTS.contains(name);
    }

    static boolean opensTag(Cursor in) {
        return in.peek(0) == '<' && Character.isLetter(in.peek(1));
    }

    /** The name of a component's file as a name in code. */
    static String identifier(String name) {
        String plain = name.replaceAll("[^\\p{L}\\w]", "_");
        return plain.isEmpty() || Character.isDigit(plain.charAt(0)) ? "_" + plain : plain;
    }

    static String pascalCase(String name) {
        return WORD_START
                .matcher(name)
                .replaceAll(word -> word.group(1) == null ? "" : word.group(1).toUpperCase(Locale.ROOT));
    }
}
