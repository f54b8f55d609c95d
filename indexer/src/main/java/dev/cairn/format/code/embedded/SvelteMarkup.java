package dev.cairn.format.code.embedded;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a Svelte template: its expressions, blocks, directives and component tags. */
final class SvelteMarkup extends ComponentMarkup {
    /** Looking for the end of a brace that has none may take the rest of the text, so it is tried only so often. */
    private static final int MOST_OPEN_BRACES = 20;

    private static final Pattern BLOCK_END = Pattern.compile("\\{\\s*+/([a-z]++)\\s*+}");
    private static final Pattern KEYWORD = Pattern.compile(":else\\s++if\\b|[#:@][a-z]++");
    private static final Pattern DECLARATION = Pattern.compile("(?:const|let)\\s");
    private static final Set<String> CALLED = Set.of("use", "transition", "in", "out", "animate");
    private static final Set<String> WITH_SHORTHAND = Set.of("bind", "class", "style");

    private int openBraces;

    SvelteMarkup(Cursor in, TemplateCode code) {
        super(in, code);
    }

    /** What stands between scripts, without a style at either end. */
    static Span within(String text, Span gap) {
        Span all = gap.strip(text);
        String markup = all.of(text);
        int styleEnd = markup.startsWith("<style") ? markup.indexOf("</style>") : -1;
        int start = styleEnd < 0 ? 0 : styleEnd + "</style>".length();
        int end = markup.endsWith("</style>") ? markup.lastIndexOf("<style") : markup.length();
        return new Span(all.start() + start, all.start() + Math.max(start, end)).strip(text);
    }

    @Override
    void readText() {
        Span blockEnd = in.peek(0) == '{' ? in.take(BLOCK_END) : in.skip(0);
        if (!blockEnd.isEmpty()) {
            code.close(blockEnd.of(text).replaceAll("[{}\\s]", "").replace('/', '#'));
            return;
        }
        Span tag = readMarkedExpression();
        if (tag == null) {
            in.skip(1);
        } else {
            writeMarked(tag);
        }
    }

    @Override
    @Nullable
    Span readMarkedExpression() {
        if (in.peek(0) != '{' || openBraces >= MOST_OPEN_BRACES) {
            return null;
        }
        int start = in.at();
        ScriptTokens tokens = new ScriptTokens(text, new Span(start, in.end()));
        while (tokens.next() && !tokens.isBroken()) {
            if (tokens.depth() == 0) {
                in.moveTo(tokens.token().end());
                return new Span(start + 1, tokens.token().start());
            }
        }
        openBraces++;
        return null;
    }

    private void writeMarked(Span tag) {
        Cursor content = new Cursor(text, tag);
        content.skipSpace();
        String keyword = content.take(KEYWORD).of(text);
        Span rest = new Span(content.at(), tag.end());
        if (keyword.startsWith("#")) {
            code.open(keyword);
            code.block();
        }
        switch (keyword) {
            case "#each" -> writeEach(rest);
            case "#await" -> writeAwait(rest);
            case "#snippet" -> writeSnippet(rest);
            case "@const" -> code.statement(new Span(rest.start() - "const".length(), rest.end()));
            default -> {
                if (keyword.startsWith(":")) {
                    writeBranch(keyword, rest);
                } else if (content.sees(DECLARATION) != null) {
                    code.statement(rest);
                } else {
                    code.expression(rest);
                }
            }
        }
        if (keyword.equals("#if")) {
            openBranch();
        }
    }

    private void writeEach(Span rest) {
        // In TypeScript, the list may have an "as" of its own.
        List<Span> keywords = ScriptTokens.outermost(text, rest, Set.of("as"));
        if (keywords.isEmpty()) {
            code.expression(rest);
            openBranch();
            return;
        }
        Span as = keywords.get(keywords.size() - 1);
        List<Span> keys = ScriptTokens.outermost(text, new Span(as.end(), rest.end()), Set.of("("));
        int key = keys.isEmpty() ? rest.end() : keys.get(0).start();
        openBranch();
        code.loop(new Span(as.end(), key), new Span(rest.start(), as.start()));
        code.expression(new Span(key, rest.end()));
    }

    private void writeAwait(Span rest) {
        List<Span> keywords = ScriptTokens.outermost(text, rest, Set.of("then", "catch"));
        code.await(
                keywords.isEmpty()
                        ? rest
                        : new Span(rest.start(), keywords.get(0).start()));
        openBranch();
        if (!keywords.isEmpty()) {
            writeBranch(":" + keywords.get(0).of(text), new Span(keywords.get(0).end(), rest.end()));
        }
    }

    private void writeSnippet(Span rest) {
        String head = rest.of(text);
        if (head.contains("(") && head.indexOf('(') < head.lastIndexOf(')')) {
            code.parameters(new Span(rest.start() + head.indexOf('(') + 1, rest.start() + head.lastIndexOf(')')));
        }
    }

    private void writeBranch(String keyword, Span rest) {
        code.close(":branch");
        openBranch();
        switch (keyword) {
            case ":then" -> code.awaited(rest);
            case ":catch" -> code.parameters(rest);
            default -> code.expression(rest);
        }
    }

    private void openBranch() {
        code.open(":branch");
        code.block();
    }

    @Override
    void writeTag(Span tag, List<Attribute> attributes) {
        String name = tag.of(text);
        boolean component = Character.isUpperCase(text.charAt(tag.start())) || name.contains(".");
        if (component) {
            code.name(name, tag.start(), "()");
        }
        // What "let:" declares is seen only by the content.
        for (boolean declaring : List.of(false, true)) {
            for (Attribute attribute : attributes) {
                if (attribute.name().of(text).startsWith("let:") == declaring) {
                    writeAttribute(attribute, component);
                }
            }
        }
    }

    private void writeAttribute(Attribute attribute, boolean component) {
        String name = attribute.name().of(text);
        int start = attribute.name().start();
        String directive = name.substring(0, Math.max(0, name.indexOf(':')));
        int modifiers = name.indexOf('|', directive.length());
        Span target = new Span(start + name.indexOf(':') + 1, start + (modifiers < 0 ? name.length() : modifiers));
        List<Span> expressions = attribute.expressions();
        if (directive.equals("let")) {
            code.parameters(expressions.isEmpty() ? target : expressions.get(0));
            return;
        }
        if (CALLED.contains(directive)) {
            code.name(target.of(text), start, "()");
        } else if (WITH_SHORTHAND.contains(directive) && attribute.value().isEmpty()) {
            code.name(target.of(text), start, "");
        }
        // A component's "online" is no event.
        boolean isEvent = name.matches(component ? "on[:A-Z].*" : "on.+");
        for (Span expression : expressions) {
            if (isEvent) {
                code.handler(expression);
            } else if (text.startsWith("@attach", expression.start())) {
                code.handler(new Span(expression.start() + "@attach".length(), expression.end()));
            } else {
                code.expression(expression);
            }
        }
    }
}
