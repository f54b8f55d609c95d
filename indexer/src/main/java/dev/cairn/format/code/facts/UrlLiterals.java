package dev.cairn.format.code.facts;

import dev.cairn.format.code.syntax.Node;
import dev.cairn.format.code.syntax.SyntaxTree;
import java.util.Objects;
import java.util.regex.Pattern;

/** Tells the strings that may be addresses of the project's own routes from others with a slash. */
final class UrlLiterals {
    private static final int LONGEST = 300;

    /** A path of a file, a media type, markup, or a site on the internet. */
    private static final Pattern OTHER = Pattern.compile("\\w*[\"'`]+(?:[.@~]+\\w*/|<|\\w[\\w/-]*\\.\\w+[\"'`]"
            + "|(?:application|text|image|audio|video|multipart)/|\\w+://[\\w-]+\\.[a-z])");

    private UrlLiterals() {}

    /** Whether it has a slash before a letter within its first word. A link in JSX is followed, not requested. */
    static boolean is(Node literal, SyntaxTree tree) {
        String source = tree.source();
        int end = Math.min(literal.end(), literal.start() + LONGEST);
        for (int i = literal.start() + 1; i < end - 1 && source.charAt(i) > ' '; i++) {
            if (source.charAt(i) == '/' && Character.isLetter(source.charAt(i + 1))) {
                return !OTHER.matcher(source).region(literal.start(), end).lookingAt()
                        && !Objects.requireNonNullElse(literal.parent(), literal)
                                .type()
                                .name()
                                .equals("jsx_attribute");
            }
        }
        return false;
    }
}
