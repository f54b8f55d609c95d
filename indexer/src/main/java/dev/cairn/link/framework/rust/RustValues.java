package dev.cairn.link.framework.rust;

import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;

/** Reads the forms that only Rust has. */
final class RustValues {
    private RustValues() {}

    /** Whether it is written with a dot, and not with a path. */
    static boolean isMethodCall(Code call) {
        Node callee = call.node().firstChild();
        Node function = callee != null && Nodes.is(callee, "generic_function") ? callee.firstChild() : callee;
        return Nodes.is(function, "field_expression");
    }
}
