package dev.cairn.format.code.outline;

import com.google.common.base.CharMatcher;

/** Tidies the text of declarations. */
final class Signatures {
    private Signatures() {}

    /** Joins lines, with no space just inside brackets and no trailing comma. */
    static String oneLine(CharSequence text) {
        StringBuilder line = new StringBuilder(text.length());
        boolean space = false;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next <= ' ') {
                space = !line.isEmpty();
                continue;
            }
            if (space) {
                char last = line.charAt(line.length() - 1);
                if (next == ')' && last == ',') {
                    line.setLength(line.length() - 1);
                } else if (last != '(' && next != ')') {
                    line.append(' ');
                }
            }
            space = false;
            line.append(next);
        }
        return line.toString();
    }

    /** Drops what only introduces a body or ends a statement. */
    static String withoutOpener(String signature) {
        int end = signature.endsWith("=>") ? signature.length() - 2 : signature.length();
        return CharMatcher.anyOf(" {:;=,").trimTrailingFrom(signature.substring(0, end));
    }

    /** A written type as the qualifier of a symbol: {@code *a::B<T>} gives "a.B". */
    static String dotted(String type) {
        StringBuilder name = new StringBuilder();
        int depth = 0;
        for (char next : type.replace("::", ".").toCharArray()) {
            depth += next == '<' || next == '[' ? 1 : 0;
            if (depth == 0 && (next == '.' || Character.isJavaIdentifierPart(next))) {
                name.append(next);
            }
            depth -= depth > 0 && (next == '>' || next == ']') ? 1 : 0;
        }
        return name.isEmpty() ? type : name.toString();
    }
}
