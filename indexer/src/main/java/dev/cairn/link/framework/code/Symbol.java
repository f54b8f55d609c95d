package dev.cairn.link.framework.code;

import dev.cairn.format.Passage;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.language.Flag;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.outline.Declaration;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.LinkEnd;
import dev.cairn.link.Lists;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Anything that the project declares, a parameter or a lambda too. Its file is parsed only for what returns {@link Code}. */
public final class Symbol {
    private final SourceFile file;
    private final Declared declared;

    Symbol(SourceFile file, Declared declared) {
        this.file = file;
        this.declared = declared;
    }

    static Symbol of(SourceFile file, Declaration declaration) {
        return new Symbol(file, file.parsed().facts().declaredBy(declaration));
    }

    public SourceFile file() {
        return file;
    }

    public String name() {
        return declared.name();
    }

    public Kind kind() {
        return declared.kind();
    }

    public boolean is(Declared.Modifier modifier) {
        return declared.is(modifier);
    }

    /** Whether it has a passage, as locals and lambdas have not. */
    public boolean isIndexed() {
        return declared.passage() >= 0;
    }

    /** With its package and enclosing types. */
    public String qualifiedName() {
        return FactKeys.qualified(declared.namespace(), isIndexed() ? passage().symbol() : name());
    }

    /** Tells it from all else in the folder. */
    public String id() {
        Declaration source = isIndexed() ? null : declaration();
        return file.path()
                + (source == null ? "#" + qualifiedName() : "@" + source.node().start());
    }

    /** Its passage, or the one that holds it. */
    public LinkEnd.Target target() {
        Code code = isIndexed() ? null : code();
        return code == null ? new LinkEnd.Target(file.file(), Math.max(0, declared.passage())) : code.target();
    }

    /** That of its name. */
    public int line() {
        Code code = isIndexed() ? null : code();
        return isIndexed()
                ? passage().nameLine()
                : code == null
                        ? 1
                        : file.parsed().lineAt().applyAsInt(code.node().start());
    }

    public @Nullable Symbol parent() {
        return declared.parent() == null ? null : new Symbol(file, Objects.requireNonNull(declared.parent()));
    }

    /** Those declared within it, constructors too. */
    public List<Symbol> members() {
        return Lists.map(declared.members(), each -> new Symbol(file, each));
    }

    /** Declared, inherited or added elsewhere. */
    public @Nullable Symbol member(String name) {
        return file.symbolOf(file.resolver().member(declared, name));
    }

    /** The fixture that a test of this function would get for a parameter of this name. */
    public @Nullable Symbol fixture(String name) {
        return file.symbolOf(file.resolver().injected(declared, name));
    }

    /** For a type, those in its head. */
    public List<Symbol> parameters() {
        return Lists.map(declared.parameters(), each -> new Symbol(file, each));
    }

    /** Itself, then the project's types that it derives from, the nearest first. */
    public List<Symbol> lineage() {
        if (declared.supertypes().isEmpty()) {
            return List.of(this);
        }
        return Lists.map(file.resolver().lineage(declared), each -> Objects.requireNonNull(file.symbolOf(each)));
    }

    /** The simple names of all that it derives from, a library's types too. */
    public Set<String> supertypeNames() {
        Set<String> names = new LinkedHashSet<>();
        lineage()
                .forEach(type -> type.declared
                        .supertypes()
                        .forEach(each -> names.add(each.head().name())));
        return names;
    }

    /** As they are written. */
    public List<Code> supertypes() {
        Declaration source = declared.supertypes().isEmpty() ? null : declaration();
        return source == null
                ? List.of()
                : Lists.map(Lists.concat(source.flagged(Flag.EXTENDS), source.flagged(Flag.IMPLEMENTS)), this::at);
    }

    /** Its annotations, decorators or attributes, in order. */
    public List<Code> annotations() {
        boolean bare = isIndexed()
                && passage().contract() != null
                && kind() != Kind.PARAMETER
                && Objects.requireNonNull(passage().contract()).decorators().isEmpty();
        Declaration source = bare ? null : declaration();
        if (source == null) {
            return List.of();
        }
        return file.parsed().outline().decoratorsOf(source).stream()
                .flatMap(decorator -> file.syntax().annotations(decorator).stream())
                .map(this::at)
                .toList();
    }

    /** The first with one of these simple names. */
    public @Nullable Code annotation(String... names) {
        return Lists.firstOf(annotations(), each -> Arrays.asList(names).contains(each.name()) ? each : null);
    }

    /** A variable's type or a function's result, as it is written. */
    public @Nullable Code type() {
        Declaration source = declaration();
        Node type = source == null ? null : source.part(Part.TYPE);
        return type == null ? null : at(type);
    }

    /** A variable's initial value, a parameter's default, or what is exported. */
    public @Nullable Code value() {
        Declaration source = declaration();
        Node value = source == null ? null : file.syntax().initialiser(source);
        return value == null ? null : at(value);
    }

    /** What a function returns. */
    public List<Code> results() {
        Declaration source = declaration();
        return source == null ? List.of() : Lists.map(file.syntax().returnedBy(source), this::at);
    }

    /** The whole declaration. Null if only an assignment implies it. */
    public @Nullable Code code() {
        Declaration source = declaration();
        return source == null ? null : at(source.function());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Symbol symbol
                && file.equals(symbol.file)
                && declared.passage() == symbol.declared.passage()
                && (isIndexed() || id().equals(symbol.id()));
    }

    @Override
    public int hashCode() {
        return Objects.hash(file.path(), name());
    }

    @Override
    public String toString() {
        return id();
    }

    Declared declared() {
        return declared;
    }

    @Nullable
    Declaration declaration() {
        return file.parsed().facts().sourceOf(declared);
    }

    private Passage passage() {
        return file.file().passages().get(declared.passage());
    }

    private Code at(Node node) {
        return new Code(file, node, null);
    }
}
