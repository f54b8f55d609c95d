package dev.cairn.format.code.embedded;

import java.util.regex.Pattern;

/** Copies the C# of a Razor file, and hands the markup within it back. Brackets that are left open are closed. */
final class RazorCode {
    private static final String OPENERS = "([{";
    private static final String CLOSERS = ")]}";
    /** Code that lies within more markup than this is read as text. */
    private static final int DEEPEST = 60;

    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\w]*+");
    private static final Pattern AWAIT = Pattern.compile("await[ \\t]++");
    private static final Pattern ACCESS = Pattern.compile("[?!]?\\.[\\p{L}_][\\p{L}\\w]*+|[?!](?=\\[)");
    private static final Pattern STATEMENT =
            Pattern.compile("(?:await[ \\t]++)?(?:if|for|foreach|while|switch|lock|using|do|try)(?=\\s*+[({])");
    private static final Pattern CLAUSE =
            Pattern.compile("\\s*+(?:else\\s++if|else|catch|finally)(?=\\s*+[({])|\\s*+when(?=\\s*+\\()");
    private static final Pattern LOOP_END = Pattern.compile("\\s*+while\\s*+(?=\\()");
    private static final Pattern SECTION = Pattern.compile("section[ \\t]++\\w++\\s*+\\{");
    /** The pattern {@code < Most => 1} is no tag. */
    private static final Pattern TAG = Pattern.compile("<\\p{L}[\\w.:-]*+(?!\\s*+(?:=>|[},):]|and\\b|or\\b))");

    /** Where an expression of the markup is written. On its own, {@code (a.B);} would be parsed as a cast. */
    enum Place {
        STATEMENT("_ = ", ";"),
        INITIALIZER("", ",");

        final String before;
        final String after;

        Place(String before, String after) {
            this.before = before;
            this.after = after;
        }
    }

    private final Cursor in;
    private final GeneratedCode out;
    private final RazorMarkup markup;
    private int depth;

    RazorCode(Cursor in, GeneratedCode out, RazorMarkup markup) {
        this.in = in;
        this.out = out;
        this.markup = markup;
    }

    /** Reads what follows an "@" in markup. */
    void readTransition() {
        if (depth >= DEEPEST || !in.take(SECTION).isEmpty()) {
            return;
        }
        if (in.take("{")) {
            // Its variables are seen by the markup after it.
            readContents();
            out.write(";");
        } else if (in.sees(STATEMENT) != null) {
            readStatement();
        } else {
            readExpression(Place.STATEMENT);
        }
    }

    /** Reads the expression after an "@", if there is one. */
    void readExpression(Place place) {
        if (!seesExpression()) {
            return;
        }
        out.write(place.before);
        if (in.peek(0) == '(') {
            readBrackets();
        } else {
            out.write("(").copy(in.take(AWAIT)).copy(in.take(NAME));
            for (int before = -1; before < in.at(); ) {
                before = in.at();
                out.copy(in.take(ACCESS));
                if (in.peek(0) == '(' || in.peek(0) == '[') {
                    readBrackets();
                }
            }
            out.write(")");
        }
        out.write(place.after);
    }

    /** Whether what follows an "@" is an expression. */
    boolean seesExpression() {
        return depth < DEEPEST && (in.peek(0) == '(' || in.peek(0) == '_' || Character.isLetter(in.peek(0)));
    }

    /** Reads an attribute's value that is code, up to one of the characters that end it. */
    void readValue(String ends) {
        if (depth < DEEPEST) {
            read(ends);
        }
    }

    /** Reads what is in braces, from after the opening one, and writes neither of them. */
    void readContents() {
        read("}");
        in.take("}");
    }

    private void readStatement() {
        Span keyword = in.take(STATEMENT);
        for (Span clause = keyword; !clause.isEmpty(); clause = in.take(CLAUSE)) {
            out.copy(clause);
            in.skipSpace();
            if (in.peek(0) == '(') {
                readBrackets();
                in.skipSpace();
            }
            if (in.peek(0) == '{') {
                readBrackets();
            }
            skipComments();
        }
        if (keyword.of(in.text()).equals("do") && in.sees(LOOP_END) != null) {
            out.copy(in.take(LOOP_END));
            readBrackets();
        }
        out.write(";");
    }

    private void skipComments() {
        do {
            in.skipSpace();
        } while (in.skipComment("@*", "*@"));
    }

    private void readBrackets() {
        String closer = String.valueOf(CLOSERS.charAt(OPENERS.indexOf(in.peek(0))));
        out.copy(in.skip(1));
        read(closer);
        in.take(closer);
        out.write(closer);
    }

    /** Copies code up to one of the given characters outside brackets, or to a brace that it has not opened. */
    private void read(String ends) {
        depth++;
        StringBuilder closers = new StringBuilder();
        int copied = in.at();
        char previous = ends.equals("}") ? '{' : '(';
        while (in.hasMore()) {
            char next = in.peek(0);
            int start = in.at();
            if (closers.isEmpty() && (ends.indexOf(next) >= 0 || next == '}')) {
                break;
            }
            if (seesMarkup("{};:".indexOf(previous) >= 0)) {
                out.copy(new Span(copied, start));
                readMarkup();
                copied = in.at();
            } else if (CSharpLiterals.skipLiteral(in)) {
                previous = '"';
            } else if (!CSharpLiterals.skipComment(in)) {
                if (OPENERS.indexOf(next) >= 0) {
                    closers.append(CLOSERS.charAt(OPENERS.indexOf(next)));
                } else if (CLOSERS.indexOf(next) >= 0 && !closers.isEmpty()) {
                    closers.setLength(closers.length() - 1);
                }
                previous = Character.isWhitespace(next) ? previous : next;
                in.skip(1);
            }
        }
        out.copy(new Span(copied, in.at())).write(closers.reverse().toString());
        depth--;
    }

    private boolean seesMarkup(boolean opensStatement) {
        if (in.peek(0) == '@') {
            return "*:<".indexOf(in.peek(1)) >= 0 || (opensStatement && "\"$".indexOf(in.peek(1)) < 0);
        }
        return opensStatement && in.peek(0) == '<' && (in.sees("<!--") || in.sees(TAG) != null);
    }

    private void readMarkup() {
        if (in.skipComment("@*", "*@") || in.skipComment("<!--", "-->")) {
            return;
        }
        if (in.take("@:")) {
            markup.readLine();
        } else if (!in.take("@")) {
            markup.readElement();
        } else if (Html.opensTag(in)) {
            out.write("() => {");
            markup.readElement();
            out.write("}");
        } else {
            readTransition();
        }
    }
}
