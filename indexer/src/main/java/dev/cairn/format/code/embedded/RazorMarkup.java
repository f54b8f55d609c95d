package dev.cairn.format.code.embedded;

/** Finds the code in Razor's markup, and writes it as statements. */
final class RazorMarkup {
    private final Cursor in;
    private final RazorCode code;
    private final RazorTags tags;

    /** @param hasComponents whether a tag in upper case is a component */
    RazorMarkup(Cursor in, GeneratedCode out, boolean hasComponents) {
        this.in = in;
        this.code = new RazorCode(in, out, this);
        this.tags = new RazorTags(in, out, code, hasComponents);
    }

    RazorCode code() {
        return code;
    }

    /** Returns false if it came to the end instead. */
    boolean readToDirective() {
        while (in.hasMore()) {
            if (in.peek(0) == '@' && in.opensLine() && in.sees(RazorDirectives.KEYWORD) != null) {
                return true;
            }
            readNext();
        }
        return false;
    }

    void readLine() {
        while (in.peek(0) != '\n') {
            readText();
        }
    }

    /** Reads the element at the cursor, after which code goes on. */
    void readElement() {
        RazorTags.Tag first = tags.read();
        for (int open = first.isClosed() ? 0 : 1; open > 0 && in.hasMore(); ) {
            if (in.take("</")) {
                open -= in.take(Html.TAG_NAME).of(in.text()).equalsIgnoreCase(first.name()) ? 1 : 0;
                in.skipSpace();
                in.take(">");
            } else if (Html.opensTag(in)) {
                RazorTags.Tag inner = tags.read();
                open += !inner.isClosed() && inner.name().equalsIgnoreCase(first.name()) ? 1 : 0;
            } else {
                readText();
            }
        }
    }

    private void readNext() {
        if (Html.opensTag(in)) {
            tags.read();
        } else {
            readText();
        }
    }

    private void readText() {
        if (!in.skipComment("<!--", "-->") && passesTransition(in)) {
            code.readTransition();
        }
    }

    /** Passes at least one character, and says whether it was an "@" that code follows. */
    static boolean passesTransition(Cursor in) {
        if (in.take("@@") || in.skipComment("@*", "*@")) {
            return false;
        }
        boolean inAddress = Character.isLetterOrDigit(in.peek(-1)) && Character.isLetterOrDigit(in.peek(1));
        boolean found = in.peek(0) == '@' && !inAddress;
        in.skip(1);
        return found;
    }
}
