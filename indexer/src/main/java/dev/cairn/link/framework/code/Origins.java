package dev.cairn.link.framework.code;

import dev.cairn.core.TestPaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.language.Role;
import dev.cairn.format.code.outline.Declaration;
import dev.cairn.format.code.outline.Mark;
import dev.cairn.format.code.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a value back to where it was made. */
final class Origins {
    static final int MOST = 4;

    /** Library functions that give back their first argument. */
    private static final Set<String> SAME_AS_ARGUMENT = Set.of("useCallback", "freeze", "requireNonNull");

    private Origins() {}

    static List<Code> of(Code code) {
        return code.file().sources().limited(List.of(code), () -> {
            List<Code> earlier = step(code);
            if (earlier.isEmpty()) {
                return List.of(code);
            }
            List<Code> found = new ArrayList<>();
            for (int i = 0; i < earlier.size() && found.size() < MOST; i++) {
                found.addAll(of(earlier.get(i)));
            }
            return found;
        });
    }

    /** The expressions that a value is taken from directly. */
    static List<Code> step(Code code) {
        Syntax syntax = code.file().syntax();
        Mark either = syntax.marked(code.node(), Role.SAME);
        if (either != null) {
            return Stream.of(either.part(Part.VALUE), either.part(Part.OTHERWISE))
                    .filter(part -> part != null && !part.equals(code.node()))
                    .map(code::at)
                    .toList();
        }
        if (code.isCall()) {
            return results(code);
        }
        if (code.name().isEmpty() && syntax.marked(code.node(), Role.MODULE) == null) {
            return List.of();
        }
        Code receiver = code.receiver();
        Code member = receiver == null ? null : receiver.property(code.name());
        if (member != null) {
            return List.of(member);
        }
        Symbol symbol = syntax.marked(code.node(), Role.INDEX) == null ? code.symbol() : null;
        return symbol != null && (symbol.kind().isVariable() || symbol.kind().isExport())
                ? Variables.valuesOf(symbol, code)
                : List.of();
    }

    /** The function that a call runs, with the call's arguments known within it. */
    static @Nullable Code entered(Code call) {
        Syntax.Call parts = call.file().syntax().call(call.node());
        if (parts == null || call.isNew()) {
            return null;
        }
        Symbol function = call.symbol();
        Frame outer = null;
        if (parts.callee() != null
                && (function == null || !function.isIndexed() || function.kind().isVariable() || isNested(function))) {
            Code value = call.at(parts.callee()).origin();
            function = value.isCall() ? null : value.symbol();
            outer = value.frame();
        }
        Declaration source = function == null || !function.kind().isCallable() ? null : function.declaration();
        Frame frame = source == null ? null : Frame.of(source, call, outer);
        return function == null || frame == null
                ? null
                : new Code(function.file(), frame.function().function(), frame);
    }

    /** Like {@link #entered}, but through an interface that one class implements. */
    static @Nullable Code implemented(Code call) {
        Code body = entered(call);
        Symbol method = body == null ? null : call.symbol();
        Symbol owner = method == null || method.is(Declared.Modifier.HAS_BODY) ? null : method.parent();
        if (method == null || owner == null || owner.kind() != Kind.INTERFACE) {
            return body;
        }
        Sources sources = call.file().sources();
        List<Symbol> found = sources.project().providing(LinkKeys.symbol(method.name())).stream()
                .filter(file -> !TestPaths.isTest(file.path()))
                .flatMap(file -> sources.of(file).symbols().stream())
                .filter(each -> each.name().equals(method.name())
                        && each.is(Declared.Modifier.HAS_BODY)
                        && each.parameters().size() == method.parameters().size()
                        && derives(each.parent(), owner))
                .toList();
        Declaration source = found.stream().map(Symbol::parent).distinct().count() == 1
                ? found.get(0).declaration()
                : null;
        Frame frame = source == null ? null : Frame.of(source, call, null);
        return frame == null
                ? body
                : new Code(found.get(0).file(), frame.function().function(), frame);
    }

    /** The name is asked first, since that parses nothing. */
    private static boolean derives(@Nullable Symbol type, Symbol supertype) {
        return type != null
                && type.declared().supertypes().stream()
                        .anyMatch(each -> each.head().name().equals(supertype.name()))
                && type.lineage().contains(supertype);
    }

    private static boolean isNested(Symbol function) {
        Symbol parent = function.parent();
        return parent != null && (parent.kind().isCallable() || parent.kind() == Kind.OBJECT);
    }

    private static List<Code> results(Code call) {
        if (SAME_AS_ARGUMENT.contains(call.name()) && !call.arguments().isEmpty()) {
            return List.of(call.arguments().get(0));
        }
        Code body = entered(call);
        if (body == null) {
            return List.of();
        }
        Syntax syntax = body.file().syntax();
        List<Code> results = new ArrayList<>();
        for (Node returned :
                syntax.returnedBy(Objects.requireNonNull(body.frame()).function())) {
            // Of Go's several results the first is the value, and early returns give none.
            boolean several = Nodes.is(returned, "expression_list");
            Code result = body.at(several ? returned.significantChildren().get(0) : returned);
            if (!Variables.isNothing(result)) {
                results.add(0, result);
            }
        }
        return results;
    }
}
