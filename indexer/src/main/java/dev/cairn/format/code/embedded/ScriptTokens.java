package dev.cairn.format.code.embedded;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Walks over JavaScript or TypeScript by names, literals and single characters, and counts its brackets. */
final class ScriptTokens {
    private static final String OPENERS = "([{";
    private static final String CLOSERS = ")]}";
    private static final String BEFORE_REGEX = "([{,;:=!&|?*%>~^";

    private final Cursor in;
    /** What closes each open bracket; "`" for a hole in a template string. */
    private final StringBuilder closers = new StringBuilder();

    private Span token;
    private char before = '(';
    private boolean broken;

    ScriptTokens(String text, Span part) {
        this.in = new Cursor(text, part);
        this.token = new Span(part.start(), part.start());
    }

    /** Whether a piece closes all the brackets, strings and comments that it opens, and no others. */
    static boolean isWhole(String text, Span part) {
        ScriptTokens tokens = new ScriptTokens(text, part);
        boolean more = true;
        while (more && !tokens.broken) {
            more = tokens.next();
        }
        return !tokens.broken && tokens.depth() == 0;
    }

    /** The tokens outside all brackets that are among the wanted ones. */
    static List<Span> outermost(String text, Span part, Set<String> wanted) {
        List<Span> found = new ArrayList<>();
        ScriptTokens tokens = new ScriptTokens(text, part);
        for (int depth = 0; tokens.next(); depth = tokens.depth()) {
            if (depth == 0 && tokens.before != '.' && wanted.contains(tokens.text())) {
                found.add(tokens.token);
            }
        }
        return found;
    }

    /** Returns false at the end. */
    boolean next() {
        if (!token.isEmpty()) {
            before = is("...") || is("return") || (in.peek(-2) == '$' && in.peek(-1) == '{') ? '(' : in.peek(-1);
        }
        skipComments();
        int start = in.at();
        if (in.hasMore()) {
            readToken(in.peek(0));
        }
        token = new Span(start, in.at());
        return !token.isEmpty();
    }

    Span token() {
        return token;
    }

    String text() {
        return token.of(in.text());
    }

    boolean is(String wanted) {
        return token.length() == wanted.length() && in.text().startsWith(wanted, token.start());
    }

    boolean isName() {
        return Character.isJavaIdentifierStart(in.text().charAt(token.start()));
    }

    /** Whether this stands where an object's member starts. */
    boolean opensMember() {
        return innermost() == '}' && (before == '{' || before == ',');
    }

    /** Whether this is a name that is looked up as a variable: neither a member's nor a key. */
    boolean isVariable() {
        return isName() && before != '.' && !(opensMember() && (after() == ':' || after() == '('));
    }

    /** The first character of what follows. */
    char after() {
        int distance = 0;
        while (in.at() + distance < in.end() && Character.isWhitespace(in.peek(distance))) {
            distance++;
        }
        return in.peek(distance);
    }

    /** How many brackets are open after this token. */
    int depth() {
        return closers.length();
    }

    boolean isBroken() {
        return broken;
    }

    private char innermost() {
        return closers.isEmpty() ? ' ' : closers.charAt(closers.length() - 1);
    }

    private void skipComments() {
        for (in.skipSpace(); in.sees("//") || in.sees("/*"); in.skipSpace()) {
            String closer = in.sees("//") ? "\n" : "*/";
            in.skip(2);
            broken |= in.next(closer) == in.end();
            in.moveTo(in.next(closer) + closer.length());
        }
    }

    private void readToken(char first) {
        in.skip(in.sees("...") ? 3 : 1);
        if (Character.isJavaIdentifierPart(first)) {
            while (Character.isJavaIdentifierPart(in.peek(0))) {
                in.skip(1);
            }
        } else if (first == '"' || first == '\'' || (first == '/' && BEFORE_REGEX.indexOf(before) >= 0)) {
            readQuoted(first);
        } else if (first == '`') {
            readTemplate();
        } else if (OPENERS.indexOf(first) >= 0) {
            closers.append(CLOSERS.charAt(OPENERS.indexOf(first)));
        } else if (CLOSERS.indexOf(first) >= 0) {
            char expected = innermost();
            closers.setLength(Math.max(0, depth() - 1));
            if (first == '}' && expected == '`') {
                readTemplate();
            } else {
                broken |= first != expected;
            }
        }
    }

    private void readQuoted(char quote) {
        boolean inClass = false;
        while (in.peek(0) != '\n' && (inClass || in.peek(0) != quote)) {
            inClass = quote == '/' && (inClass ? in.peek(0) != ']' : in.peek(0) == '[');
            in.skip(in.peek(0) == '\\' ? 2 : 1);
        }
        broken |= !in.take(String.valueOf(quote));
    }

    private void readTemplate() {
        while (in.hasMore() && !in.sees("`") && !in.sees("${")) {
            in.skip(in.peek(0) == '\\' ? 2 : 1);
        }
        if (in.take("${")) {
            closers.append('`');
        } else {
            broken |= !in.take("`");
        }
    }
}
