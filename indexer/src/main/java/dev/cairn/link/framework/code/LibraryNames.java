package dev.cairn.link.framework.code;

import dev.cairn.format.code.ParsedCode;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Role;
import dev.cairn.format.code.outline.Declaration;
import dev.cairn.format.code.outline.LexicalScope;
import dev.cairn.link.generic.resolve.SymbolResolver;
import dev.cairn.link.generic.resolve.Value;
import java.util.List;

/** Says what a value is called in the library that it comes from. */
final class LibraryNames {
    private LibraryNames() {}

    /** The module, and the name that is taken from it. */
    static String ofImport(Expr imported) {
        if (imported.op() != Expr.Op.MEMBER) {
            return imported.name();
        }
        String module = ofImport(imported.target());
        return imported.name().equals(Facts.DEFAULT_EXPORT) ? module : module + "." + imported.name();
    }

    static String of(Code code) {
        return code.file().sources().limited("", () -> {
            String imported = code.isCall() ? "" : imported(code);
            if (!imported.isEmpty()) {
                return imported;
            }
            List<Code> earlier = Origins.step(code);
            String reached = earlier.isEmpty() ? "" : of(earlier.get(0));
            Symbol symbol = reached.isEmpty() ? code.symbol() : null;
            if (symbol == null) {
                return earlier.isEmpty() ? spelled(code) : reached;
            }
            Code type = symbol.kind().isVariable() || code.isCall() ? symbol.type() : null;
            String typeName = type == null ? "" : of(type);
            return typeName.isEmpty() ? "" : typeName + "()";
        });
    }

    static String typeOf(Code code) {
        Value type = code.file().resolver().typeOf(code.expression());
        if (type instanceof Value.Instance instance) {
            return instance.type().name();
        }
        return type instanceof Value.Outside outside ? outside.name() : "";
    }

    private static String spelled(Code code) {
        Code receiver = code.receiver();
        Syntax.Call call = code.file().syntax().call(code.node());
        if (call != null && call.callee() != null) {
            String callee = of(code.at(call.callee()));
            return callee.isEmpty() ? "" : callee + "()";
        }
        String owner = receiver == null ? imported(code) : of(receiver);
        String suffix = call == null ? "" : "()";
        if (code.name().isEmpty() || (receiver != null && owner.isEmpty())) {
            return "";
        }
        return (receiver != null ? owner + "." + code.name() : owner.isEmpty() ? code.name() : owner) + suffix;
    }

    /** What a bare name or a "require" imports from outside the project; else "". */
    private static String imported(Code code) {
        ParsedCode parsed = code.file().parsed();
        Expr value = code.file().syntax().marked(code.node(), Role.MODULE) == null ? null : code.expression();
        String name = code.receiver() == null ? code.name() : "";
        for (LexicalScope scope = parsed.outline().scopeWithin(code.node());
                value == null && scope != null && !name.isEmpty();
                scope = scope.parent()) {
            List<Declaration> namesakes = scope.named(name);
            // In Go, "http *http.Client" declares a field and still names the package.
            if (!namesakes.isEmpty() && namesakes.get(0).kind() != Kind.FIELD) {
                value = parsed.facts().declaredBy(namesakes.get(0)).value();
                name = "";
            }
        }
        Expr module = value;
        while (module != null && module.op() == Expr.Op.MEMBER) {
            module = module.target();
        }
        if (value == null
                || module == null
                || module.op() != Expr.Op.MODULE
                || module.name().isEmpty()) {
            return "";
        }
        SymbolResolver resolver = code.file().resolver();
        return resolver.declaration(value) == null && resolver.module(value) == null ? ofImport(value) : "";
    }
}
