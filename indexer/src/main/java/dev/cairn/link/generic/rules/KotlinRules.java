package dev.cairn.link.generic.rules;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.Member;
import dev.cairn.link.generic.resolve.Value.Named;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Kotlin, where a lambda or an extension may have a "this" of its own, and a lambda an unwritten "it". */
final class KotlinRules extends JvmRules {
    KotlinRules(Language language, Resolver resolver) {
        super(language, resolver);
    }

    @Override
    protected @Nullable Value nearName(String name, Declared context, Usage usage) {
        if (usage == Usage.TYPE) {
            return null;
        }
        if (name.equals("this")) {
            return implicitReceiver(context);
        }
        for (Declared outer = context; outer != null && !outer.kind().hasMembers(); outer = outer.parent()) {
            if (name.equals("it")) {
                if (outer.kind() == Kind.LAMBDA
                        && outer.parameters().isEmpty()
                        && !resolver.expectations.takesNothing(outer)) {
                    return resolver.expectations.ofParameter(outer, 0);
                }
                continue;
            }
            Value receiver = receiverOf(outer);
            Value found = receiver == null ? null : resolver.members.find(receiver, name, usage);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    @Override
    protected Value implicitReceiver(Declared context) {
        for (Declared outer = context; outer != null && !outer.kind().hasMembers(); outer = outer.parent()) {
            Value receiver = receiverOf(outer);
            if (receiver != null) {
                return receiver;
            }
        }
        return super.implicitReceiver(context);
    }

    private @Nullable Value receiverOf(Declared function) {
        List<Declared> parameters = function.parameters();
        if (!parameters.isEmpty() && parameters.get(0).is(Declared.Modifier.EXTENDED)) {
            return resolver.types.of(parameters.get(0).type(), Map.of());
        }
        return function.kind() == Kind.LAMBDA ? resolver.expectations.receiverOf(function) : null;
    }

    /** An extension is in scope as any name is: by an import, its package, or the class that declares it. */
    @Override
    protected @Nullable Value implicitMember(Value receiver, String name, Usage usage) {
        if (name.equals("Companion") && receiver instanceof Named) {
            return receiver;
        }
        List<Declared> extensions =
                Lists.filter(extensionsNamed(name), each -> each.kind().isCallable() == (usage == Usage.CALLEE));
        if (extensions.isEmpty()) {
            return null;
        }
        List<Declared> namespaces = resolver.file.namespaces();
        List<Declared> named =
                resolver.names.lookUp(name, namespaces.get(namespaces.size() - 1), usage) instanceof Named found
                        ? Lists.map(found.members(), Member::declared)
                        : List.of();
        return applicable(
                Lists.filter(extensions, each -> each.file().equals(resolver.file) || named.contains(each)), receiver);
    }
}
