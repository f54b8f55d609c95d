package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.Project;
import dev.cairn.link.generic.resolve.Value.Instance;
import dev.cairn.link.generic.resolve.Value.Member;
import dev.cairn.link.generic.resolve.Value.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Resolves single expressions of one file, for another linker. It keeps what it looks up, so make one for each file linked. */
public final class SymbolResolver {
    private final Resolver resolver;

    public SymbolResolver(Facts file, Project project, LanguageRules.Factory rules) {
        resolver = new Resolver(file, new ProjectFacts(project, file), rules);
    }

    /** What a name declares. A module stands for what it exports as a whole. */
    public @Nullable Declared declaration(Expr written) {
        resolver.beginSite();
        Expr name = written.head();
        Value value = resolver.evaluator.refer(name);
        if ((value instanceof Named ? value : wholeImported(name, value)) instanceof Value.FileModule module) {
            List<Declared> whole = module.file().exports().members(Facts.DEFAULT_EXPORT);
            return whole.isEmpty() ? null : whole.get(0);
        }
        return first(value instanceof Named || !name.isName() ? value : resolver.evaluator.referAs(name, Usage.TYPE));
    }

    /** The project's file that a name stands for. */
    public @Nullable Facts module(Expr name) {
        resolver.beginSite();
        return resolver.evaluator.value(name) instanceof Value.FileModule module ? module.file() : null;
    }

    /** The project's file that an import of this text would bring in. */
    public @Nullable Facts module(String source) {
        resolver.beginSite();
        return resolver.rules.file(source, resolver.file.top());
    }

    /** What a name would mean at the top of the file. */
    public @Nullable Declared named(String name) {
        resolver.beginSite();
        Value exported = resolver.members.find(new Value.FileModule(resolver.file), name, Usage.VALUE);
        return first(exported == null ? resolver.names.lookUp(name, resolver.file.top(), Usage.VALUE) : exported);
    }

    /** A member of a type, declared or inherited. */
    public @Nullable Declared member(Declared type, String name) {
        resolver.beginSite();
        return first(resolver.members.find(new Instance(type, List.of()), name, Usage.CALLEE));
    }

    /** The fixture that fills a function's parameter of this name. */
    public @Nullable Declared injected(Declared function, String name) {
        resolver.beginSite();
        return first(resolver.rules.injected(name, function));
    }

    public @Nullable Declared callee(Expr call) {
        resolver.beginSite();
        Member target = call.isCall() ? resolver.calls.target(call) : null;
        return target == null ? null : resolver.members.implementation(target.declared());
    }

    /** The first type that an expression may have. */
    public Value typeOf(Expr expr) {
        resolver.beginSite();
        return Value.options(resolver.evaluator.value(expr)).get(0);
    }

    /** A type, then the project's types that it derives from, the nearest first. */
    public List<Declared> lineage(Declared type) {
        resolver.beginSite();
        return Lists.map(resolver.hierarchy.lineage(type), Instance::type);
    }

    /** A default export that is no name has no declaration but the export itself. */
    private Value wholeImported(Expr name, Value otherwise) {
        List<Declared> namesakes =
                name.op() == Expr.Op.NAME ? resolver.file.top().members(name.name()) : List.of();
        Expr imported = !namesakes.isEmpty() && namesakes.get(0).kind() == Kind.IMPORT_DEFAULT
                ? namesakes.get(0).value()
                : null;
        return imported == null ? otherwise : resolver.evaluator.refer(imported.target());
    }

    private @Nullable Declared first(@Nullable Value value) {
        return value instanceof Named named ? resolver.members.implementation(named.first()) : null;
    }
}
