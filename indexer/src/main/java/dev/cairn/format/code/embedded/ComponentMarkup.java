package dev.cairn.format.code.embedded;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Walks over the elements of a Vue or Svelte template. A subclass says where the code is, and what it means. */
abstract class ComponentMarkup {
    private static final Pattern ATTRIBUTE_NAME = Pattern.compile("[^\\s=<>/{\"']++");

    /**
     * @param name empty for an expression that stands alone
     * @param value without its quotes; empty if there is none
     * @param expressions those that are marked as such in the value
     */
    record Attribute(Span name, Span value, List<Span> expressions) {}

    final Cursor in;
    final String text;
    final TemplateCode code;

    ComponentMarkup(Cursor in, TemplateCode code) {
        this.in = in;
        this.text = in.text();
        this.code = code;
    }

    /** Passes at least one character of what stands between tags. */
    abstract void readText();

    /** Passes an expression that starts here within a tag, and returns its code; null if none does. */
    abstract @Nullable Span readMarkedExpression();

    /** The element's scope is open. */
    abstract void writeTag(Span name, List<Attribute> attributes);

    final void read() {
        while (in.hasMore()) {
            if (in.take("</")) {
                code.close(in.take(Html.TAG_NAME).of(text));
            } else if (Html.opensTag(in)) {
                readTag();
            } else if (!in.skipComment("<!--", "-->")) {
                readText();
            }
        }
        code.closeAll();
    }

    private void readTag() {
        in.skip(1);
        Span written = in.take(Html.TAG_NAME);
        String name = written.of(text);
        List<Attribute> attributes = new ArrayList<>();
        for (in.skipSpace(); in.hasMore() && !in.sees(">") && !in.sees("<") && !in.sees("/>"); in.skipSpace()) {
            attributes.add(readAttribute());
        }
        code.open(name);
        writeTag(written, attributes);
        if (in.take("/>") || Html.isVoid(name)) {
            code.close(name);
        } else if (name.equals("style") && in.next("</style") < in.end()) {
            in.moveTo(in.next("</style"));
        }
    }

    private Attribute readAttribute() {
        Span name = in.take(ATTRIBUTE_NAME);
        List<Span> expressions = new ArrayList<>(1);
        if (name.isEmpty()) {
            pass(expressions);
            return new Attribute(name, name, expressions);
        }
        in.skipSpace();
        if (!in.take("=")) {
            return new Attribute(name, in.skip(0), expressions);
        }
        in.skipSpace();
        String quote = in.take("\"") ? "\"" : in.take("'") ? "'" : "";
        int start = in.at();
        while (in.hasMore() && !endsValue(quote)) {
            pass(expressions);
        }
        Span value = new Span(start, in.at());
        in.take(quote);
        return new Attribute(name, value, expressions);
    }

    private boolean endsValue(String quote) {
        return quote.isEmpty() ? Character.isWhitespace(in.peek(0)) || in.sees(">") || in.sees("/>") : in.sees(quote);
    }

    private void pass(List<Span> expressions) {
        Span expression = readMarkedExpression();
        if (expression == null) {
            in.skip(1);
        } else {
            expressions.add(expression);
        }
    }
}
