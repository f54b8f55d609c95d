package dev.cairn.link.framework;

import dev.cairn.format.code.language.Kind;
import dev.cairn.link.LinkEnd;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Symbol;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the code behind a value that is handed to a framework to call. */
public final class Handlers {
    private static final int DEEPEST_WRAPPER = 6;

    private Handlers() {}

    /** The function or class that it names, also within wrappers such as {@code auth(handler)}; else the code around it. */
    public static LinkEnd.Target of(Code handler) {
        Symbol named = named(handler, 0);
        return named == null ? handler.target() : named.target();
    }

    private static @Nullable Symbol named(Code code, int depth) {
        Symbol symbol = code.symbol();
        boolean indexed = symbol != null && symbol.isIndexed();
        if (depth == DEEPEST_WRAPPER) {
            return null;
        }
        if (code.isCall()) {
            List<Code> wrapped = new ArrayList<>(code.arguments());
            Collections.reverse(wrapped);
            Code receiver = code.name().equals("bind") ? code.receiver() : null;
            Symbol inner = Lists.firstOf(
                    receiver == null ? wrapped : List.of(receiver), each -> callable(named(each, depth + 1)));
            return inner != null ? inner : indexed ? symbol : null;
        }
        if (symbol == null || !(symbol.kind().isVariable() || symbol.kind().isExport())) {
            return indexed || (symbol != null && symbol.kind() == Kind.LAMBDA) ? symbol : null;
        }
        // A constant that holds a wrapped lambda is the handler's name.
        Code value = symbol.kind() == Kind.PARAMETER ? null : symbol.value();
        Code origin = value == null ? code.origin() : value;
        Symbol held = origin.node().equals(code.node()) ? null : named(origin, depth + 1);
        return held != null && (held.isIndexed() || !indexed) ? held : indexed ? symbol : null;
    }

    private static @Nullable Symbol callable(@Nullable Symbol symbol) {
        return symbol != null && symbol.kind().isCallable() ? symbol : null;
    }
}
