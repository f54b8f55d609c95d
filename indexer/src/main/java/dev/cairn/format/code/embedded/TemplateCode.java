package dev.cairn.format.code.embedded;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * Writes what a Vue or Svelte template does as statements, in the scopes of its elements and blocks. A piece that is
 * not whole is left out.
 */
final class TemplateCode {
    private static final Pattern NAME = Pattern.compile("[\\p{L}_$][\\p{L}\\w$]*+");
    private static final Pattern PATH = Pattern.compile("[\\p{L}_$][\\p{L}\\w$.]*+");

    private record Scope(String name, StringBuilder closers, List<String> locals) {}

    private final String text;
    private final GeneratedCode out;
    private final UnaryOperator<String> meaning;
    private final Deque<Scope> scopes = new ArrayDeque<>();
    private final Multiset<String> open = HashMultiset.create();
    private final Multiset<String> locals = HashMultiset.create();

    /** @param meaning gives the code that a variable's name in the template stands for */
    TemplateCode(String text, GeneratedCode out, UnaryOperator<String> meaning) {
        this.text = text;
        this.out = out;
        this.meaning = meaning;
    }

    /** Starts an element or a block. The variables that are declared next belong to it. */
    void open(String name) {
        scopes.push(new Scope(name, new StringBuilder(), new ArrayList<>(0)));
        open.add(name);
    }

    /** Ends the innermost scope of this name and all that were left open in it. Says whether there was one. */
    boolean close(String name) {
        boolean found = open.contains(name);
        for (boolean more = found; more; ) {
            more = !closeInnermost().equals(name);
        }
        return found;
    }

    void closeAll() {
        while (!scopes.isEmpty()) {
            closeInnermost();
        }
    }

    void expression(Span code) {
        write("[", code, "];");
    }

    void statement(Span code) {
        write("", code, ";");
    }

    /** An event calls the function that is named. */
    void handler(Span code) {
        write("[", code, isPath(code) ? "()];" : "];");
    }

    /** Vue's handler may also be statements. */
    void handlerStatements(Span code) {
        if (isPath(code) || text.startsWith("function", code.strip(text).start())) {
            handler(code);
        } else {
            write("$event => {", code, "};");
        }
    }

    /** Uses a name that the markup spells in its own way, or calls it with {@code after} "()". */
    void name(String name, int origin, String after) {
        if (PATH.matcher(name).matches() && !name.endsWith(".")) {
            out.write("[").write(locals.contains(name) ? name : meaning.apply(name), origin);
            out.write(after + "];");
        }
    }

    void block() {
        enter("{", "}");
    }

    /** @param variables the element's pattern and, after commas, its key and index; may be empty */
    void loop(Span variables, Span list) {
        List<Span> commas = ScriptTokens.outermost(text, variables, Set.of(","));
        Span element = new Span(
                variables.start(),
                commas.isEmpty() ? variables.end() : commas.get(0).start());
        if (!isWhole(list) || !isWhole(element) || !isWhole(variables)) {
            block();
            expression(list);
            return;
        }
        boolean plain = NAME.matcher(element.strip(text).of(text)).matches();
        out.write("for (const ");
        if (plain) {
            out.quote(element);
        }
        write(plain ? " of (" : "$element of (", list, ")) ");
        block();
        if (!plain) {
            constant(element, "$element");
        }
        if (!commas.isEmpty()) {
            out.write("let [").quote(new Span(commas.get(0).end(), variables.end()));
            out.write("] = [];");
        }
        declare(variables);
    }

    /** Keeps a promise's result for {@link #awaited}. */
    void await(Span promise) {
        write("const $awaited = await (", promise, ");");
    }

    void awaited(Span pattern) {
        constant(pattern, "$awaited");
    }

    /** Variables whose values come from elsewhere, as those of a slot do. */
    void parameters(Span list) {
        if (isWhole(list)) {
            out.write("(").quote(list);
            enter(") => {", "};");
            declare(list);
        }
    }

    private void constant(Span pattern, String value) {
        if (isWhole(pattern)) {
            out.write("const ").quote(pattern).write(" = " + value + ";");
        }
    }

    private void enter(String opener, String closer) {
        out.write(opener);
        scopes.element().closers().append(new StringBuilder(closer).reverse());
    }

    private void declare(Span pattern) {
        for (ScriptTokens tokens = new ScriptTokens(text, pattern); tokens.next(); ) {
            if (tokens.isVariable()) {
                scopes.element().locals().add(tokens.text());
                locals.add(tokens.text());
            }
        }
    }

    private String closeInnermost() {
        Scope scope = scopes.pop();
        out.write(scope.closers().reverse().toString());
        scope.locals().forEach(locals::remove);
        open.remove(scope.name());
        return scope.name();
    }

    private boolean isPath(Span code) {
        return PATH.matcher(code.strip(text).of(text)).matches();
    }

    private boolean isWhole(Span code) {
        return !code.strip(text).isEmpty() && ScriptTokens.isWhole(text, code);
    }

    private void write(String before, Span code, String after) {
        if (!isWhole(code)) {
            return;
        }
        out.write(before);
        int copied = code.start();
        for (ScriptTokens tokens = new ScriptTokens(text, code); tokens.next(); ) {
            if (!tokens.isVariable() || locals.contains(tokens.text())) {
                continue;
            }
            String name = tokens.text();
            String meant = meaning.apply(name);
            if (!meant.equals(name) && !text.startsWith(" =>", tokens.token().end())) {
                boolean shorthand = tokens.opensMember() && (tokens.after() == ',' || tokens.after() == '}');
                out.copy(new Span(copied, tokens.token().start()));
                out.write(shorthand ? name + ": " + meant : meant);
                copied = tokens.token().end();
            }
        }
        out.copy(new Span(copied, code.end())).write(after);
    }
}
