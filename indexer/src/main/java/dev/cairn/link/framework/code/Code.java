package dev.cairn.link.framework.code;

import dev.cairn.catalog.Endpoint;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.language.Role;
import dev.cairn.format.code.outline.Declaration;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.LinkEnd;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Value;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An expression, an annotation or a written type. Within a function that is looked into, it knows the arguments. */
public final class Code {
    private final SourceFile file;
    private final Node node;
    private final @Nullable Frame frame;

    Code(SourceFile file, Node node, @Nullable Frame frame) {
        this.file = file;
        this.node = node.parent() == null ? node : file.syntax().unwrap(node);
        this.frame = frame;
    }

    public SourceFile file() {
        return file;
    }

    /** For the syntax of one language that no method here covers. */
    public Node node() {
        return node;
    }

    /** Another node of the same file, with the same arguments known. */
    public Code at(Node other) {
        return new Code(file, other, frame);
    }

    /** As it is written. */
    public String source() {
        return file.syntax().text(node);
    }

    /** That of its name. */
    public int line() {
        return file.parsed().lineAt().applyAsInt(file.syntax().nameOf(node).start());
    }

    /** The passage that holds it. */
    public LinkEnd.Target target() {
        return new LinkEnd.Target(file.file(), file.parsed().facts().passageAt(node.start()));
    }

    /** The innermost function, lambda or type around it; else the file. */
    public Symbol holder() {
        Node outer = Objects.requireNonNullElse(node.parent(), node);
        return Symbol.of(file, file.parsed().outline().scopeWithin(outer).owner());
    }

    // Names and calls

    /** The last part of a name, a member, a type, an annotation or what a call calls; "" for anything else. */
    public String name() {
        Node name = file.syntax().nameOf(node);
        // PHP's names hold a "$", and Kotlin's may hold a soft keyword such as "get".
        boolean spelled =
                name.firstChild() == null || Nodes.is(name, "variable_name") || Nodes.is(name, "simple_identifier");
        return spelled && !Strings.isLiteral(name) ? file.syntax().text(name) : "";
    }

    /** What stands before the dot of a member, or of what a call calls. */
    public @Nullable Code receiver() {
        return atOrNull(file.syntax().receiverOf(node));
    }

    /** The {@link #name} of its {@link #receiver}; "" if it has none. */
    public String receiverName() {
        Code receiver = receiver();
        return receiver == null ? "" : receiver.name();
    }

    /** Constructions and annotations count too. */
    public boolean isCall() {
        return file.syntax().call(node) != null;
    }

    /** Whether it is written with "new". */
    public boolean isNew() {
        return file.syntax().marked(node, Role.NEW) != null;
    }

    /** The arguments that have no name. */
    public List<Code> arguments() {
        return Lists.map(Lists.filter(allArguments(), each -> file.syntax().entry(each) == null), this::at);
    }

    /** The argument with one of the names, or else at the position. */
    public @Nullable Code argument(int position, String... names) {
        Code named = Lists.firstOf(Arrays.asList(names), name -> Members.find(this, allArguments(), name));
        List<Code> unnamed = arguments();
        return named != null || position < 0 || position >= unnamed.size() ? named : unnamed.get(position);
    }

    public @Nullable Code named(String... names) {
        return argument(-1, names);
    }

    /** Of a type or a call. */
    public List<Code> typeArguments() {
        return Lists.map(file.syntax().typeArgumentsOf(node), this::at);
    }

    /** The call that is made on this value: the next in a chain. */
    public @Nullable Code chained() {
        Node outer = node.parent();
        for (int i = 0; outer != null && i < 4; i++, outer = outer.parent()) {
            Node receiver =
                    file.syntax().call(outer) == null ? null : file.syntax().receiverOf(outer);
            if (receiver != null && file.syntax().unwrap(receiver).equals(node)) {
                return at(outer);
            }
        }
        return null;
    }

    /** Every call in it, each before those within it. */
    public List<Code> calls() {
        Syntax syntax = file.syntax();
        return Lists.map(Lists.filter(syntax.within(node), each -> syntax.call(each) != null), this::at);
    }

    /** The project's function that a call runs, also through a variable that holds it. */
    public @Nullable Symbol function() {
        Code body = Origins.entered(this);
        return body == null
                ? null
                : Symbol.of(body.file, Objects.requireNonNull(body.frame).function());
    }

    /**
     * The calls in the project's function that this one calls, with its parameters standing for the arguments. For an
     * interface's method that is its only implementation outside tests.
     */
    public List<Code> callsWithin() {
        Code body = Origins.implemented(this);
        return body == null ? List.of() : body.calls();
    }

    // Values

    /**
     * Where its value may come from, through variables, imports, arguments, members of literals and the project's own
     * functions. The latest assignment is first. It ends at a literal, a library's call, a construction, or a name of
     * which no more is known.
     */
    public List<Code> origins() {
        return Origins.of(this);
    }

    /** One step towards its {@link #origins}, for those who must see the wrappers on the way. Empty at an origin. */
    public List<Code> earlier() {
        return Origins.step(this);
    }

    public Code origin() {
        return origins().get(0);
    }

    /** The same for all expressions of one {@link #origin}, in any file. For a parameter it is its {@link Symbol#id}. */
    public String id() {
        Code origin = origin();
        Symbol named = origin.isCall() ? null : origin.symbol();
        return named == null
                ? "%s@%s-%s".formatted(origin.file.path(), origin.node.start(), origin.node.end())
                : named.id();
    }

    /** The strings that it may be, with {@link Endpoint#UNKNOWN} for each part that is only known at run time. Never empty. */
    public List<String> texts() {
        return Strings.of(this);
    }

    /** The first of the {@link #texts} that is known best. */
    public String text() {
        return Collections.min(
                texts(),
                Comparator.comparing((String text) -> text.equals(Endpoint.UNKNOWN))
                        .thenComparing(text -> text.contains(Endpoint.UNKNOWN)));
    }

    /** Whether it is a parameter that the call being looked into gives no value. */
    public boolean isOmitted() {
        Symbol named = frame == null || isCall() ? null : symbol();
        Declaration source = named == null || named.kind() != Kind.PARAMETER ? null : named.declaration();
        return source != null
                && Frame.find(frame, source.parent()) != null
                && Origins.step(this).isEmpty();
    }

    /** Whether a string with a slash may be part of its value. It is much quicker than {@link #texts}. */
    public boolean mayHoldPath() {
        return file.sources().limited(false, () -> WrittenPaths.mayBeIn(this));
    }

    /** Whether it is written as a string here. */
    public boolean isString() {
        return Strings.isLiteral(node);
    }

    /** Those of a list, through spreads and "+". Anything else is its own only element. */
    public List<Code> elements() {
        return Members.elements(this);
    }

    /** The value of a key in an object, map, struct or initialiser that is written out. */
    public @Nullable Code property(String key) {
        return Members.property(this, key);
    }

    /** Those of such a literal, or the named arguments of a call, in order. */
    public Map<String, Code> entries() {
        return Members.entries(this);
    }

    // Declarations

    /** The project's declaration that it names, calls or is. A construction gives the type. */
    public @Nullable Symbol symbol() {
        Expr expr = expression();
        if (!isCall()) {
            return file.symbolOf(file.resolver().declaration(expr));
        }
        Declared called = expr.isCall()
                ? file.resolver().callee(expr)
                : file.resolver()
                        .declaration(
                                file.parsed().facts().expressionOf(file.syntax().nameOf(node)));
        return file.symbolOf(called != null && called.kind() == Kind.CONSTRUCTOR ? called.parent() : called);
    }

    /** The local whose declaration has this as its name. There {@link #symbol} still gives what the name meant before. */
    public @Nullable Symbol declaredLocal() {
        return Lists.firstOf(
                file.parsed().outline().scopeWithin(node).named(name()),
                each -> node.equals(each.part(Part.NAME)) && each.passage() < 0 ? Symbol.of(file, each) : null);
    }

    /** The project's file that it names. */
    public @Nullable SourceFile module() {
        Facts module = file.resolver().module(expression());
        return module == null ? null : file.sources().of(module);
    }

    /** The project's type that its value has. */
    public @Nullable Symbol type() {
        return file.resolver().typeOf(expression()) instanceof Value.Instance instance
                ? file.symbolOf(instance.type())
                : null;
    }

    /** The simple name of its value's type, a library's too; "" if it is not known. */
    public String typeName() {
        return LibraryNames.typeOf(this);
    }

    /**
     * How it is reached from a library, with imports written out and "()" for a call's result or a type's instance:
     * {@code router.get("/")} may give "express.Router().get()". A name that nothing declares stands as it is.
     */
    public String library() {
        return LibraryNames.of(this);
    }

    @Override
    public String toString() {
        return file.path() + ":" + line();
    }

    @Nullable
    Frame frame() {
        return frame;
    }

    Expr expression() {
        return file.parsed().facts().expressionOf(node);
    }

    @Nullable
    Code atOrNull(@Nullable Node other) {
        return other == null ? null : at(other);
    }

    List<Node> allArguments() {
        Syntax.Call call = file.syntax().call(node);
        return call == null ? List.of() : call.arguments();
    }
}
