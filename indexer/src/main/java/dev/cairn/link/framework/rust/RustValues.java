package dev.cairn.link.framework.rust;

import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.framework.code.Code;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Reads Rust's chains of calls. */
final class RustValues {
    private RustValues() {}

    /** Whether it is written with a dot, and not with a path. */
    static boolean isMethodCall(Code call) {
        Node callee = call.node().firstChild();
        Node function =
                callee != null && callee.type().name().equals("generic_function") ? callee.firstChild() : callee;
        return function != null && function.type().name().equals("field_expression");
    }

    /** All the calls of the chain that a call is in, the first one first. */
    static List<Code> chainAround(Code call) {
        Deque<Code> chain = new ArrayDeque<>();
        for (Code each = call; each != null && each.isCall(); each = each.receiver()) {
            chain.addFirst(each);
        }
        for (Code each = call.chained(); each != null; each = each.chained()) {
            chain.addLast(each);
        }
        return List.copyOf(chain);
    }
}
