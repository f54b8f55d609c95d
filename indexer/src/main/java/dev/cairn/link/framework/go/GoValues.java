package dev.cairn.link.framework.go;

import dev.cairn.catalog.Endpoint;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the forms that only Go has. */
final class GoValues {
    private GoValues() {}

    /** Like {@link Code#library}, also for a literal such as {@code &http.Client{}}. */
    static String library(Code value) {
        Code origin = value.origin();
        return Nodes.is(origin.node(), "composite_literal")
                ? origin.at(origin.node().significantChildren().get(0)).library() + "()"
                : value.library();
    }

    /** Each is a string, a constant such as {@code http.MethodGet}, or a list of them. Empty if any is not known. */
    static List<String> methods(List<Code> values) {
        return known(values.stream()
                .flatMap(value -> value.elements().stream())
                .map(GoValues::method)
                .toList());
    }

    static List<String> known(List<String> methods) {
        return methods.stream().anyMatch(method -> method.contains(Endpoint.UNKNOWN)) ? List.of() : methods;
    }

    static String method(Code value) {
        String name = value.origin().name();
        return name.startsWith("Method") && value.library().endsWith("." + name)
                ? name.substring("Method".length())
                : value.text();
    }

    /** The field that a value is put in, by a struct's literal or an assignment. */
    static @Nullable Symbol fieldGiven(Code value) {
        Code key = keyGiven(value);
        Symbol struct = key == null ? null : structOf(key);
        Symbol field = key == null || struct == null ? null : struct.member(key.name());
        return field != null && field.kind() == Kind.FIELD ? field : null;
    }

    /** The project's struct that a literal's key or a selected field belongs to. */
    static @Nullable Symbol structOf(Code key) {
        Code receiver = key.receiver();
        Node outer = key.node();
        while (outer != null && !Nodes.is(outer, "composite_literal") && !Nodes.is(outer, "assignment_statement")) {
            outer = outer.parent();
        }
        return receiver != null
                ? receiver.type()
                : outer == null ? null : key.at(outer).type();
    }

    /** What stands before a value in a struct's literal or an assignment. */
    static @Nullable Code keyGiven(Code value) {
        Node holder = value.node().parent();
        while (holder != null && holder.significantChildren().size() == 1) {
            holder = holder.parent();
        }
        if (holder == null || !(Nodes.is(holder, "keyed_element") || Nodes.is(holder, "assignment_statement"))) {
            return null;
        }
        Code left = value.at(holder.significantChildren().get(0));
        return left.node().equals(value.node()) ? null : left;
    }
}
