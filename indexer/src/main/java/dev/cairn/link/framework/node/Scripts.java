package dev.cairn.link.framework.node;

import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.SourceFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The syntax of JavaScript and TypeScript that {@link Code} does not cover. */
final class Scripts {
    private Scripts() {}

    /** Whether a file calls one of the methods on a receiver that passes a test. It parses nothing. */
    static boolean callsOn(SourceFile file, Set<String> methods, Predicate<Expr> receiver) {
        return file.uses(methods)
                && file.callees()
                        .anyMatch(callee -> callee.op() == Expr.Op.MEMBER
                                && methods.contains(callee.name())
                                && receiver.test(callee.target()));
    }

    /** The strings that a value, or each element of a list, may be. */
    static List<String> texts(@Nullable Code value) {
        return value == null ? List.of() : Lists.map(value.elements(), Code::text);
    }

    /** The elements of the list that an object has under a key. */
    static List<Code> listed(@Nullable Code object, String key) {
        Code list = object == null ? null : object.property(key);
        return list == null ? List.of() : list.elements();
    }

    /** The object literals in some code, each before those within it. */
    static List<Code> objectsIn(Code code) {
        return Lists.map(Nodes.within(code, Set.of("object")), code::at);
    }

    /** The names that a file exports, each with the line that says so. */
    static Map<String, Integer> exports(SourceFile file) {
        Map<String, Integer> lines = new LinkedHashMap<>();
        Code root = file.root();
        for (Node statement : root.node().significantChildren()) {
            if (Nodes.is(statement, "export_statement")) {
                for (Node name : exportedBy(statement)) {
                    lines.putIfAbsent(root.at(name).source(), root.at(name).line());
                }
            }
        }
        return lines;
    }

    private static List<Node> exportedBy(Node node) {
        List<Node> children = node.significantChildren();
        return switch (node.type().name()) {
            case "export_statement" -> {
                Node keyword = Objects.requireNonNull(node.firstChild()).next();
                yield keyword != null && Nodes.is(keyword, "default") ? List.of(keyword) : exportedByAll(children);
            }
            case "export_clause", "lexical_declaration", "variable_declaration", "object_pattern" ->
                exportedByAll(children);
            case "function_declaration", "variable_declarator" ->
                exportedByAll(children.subList(0, Math.min(1, children.size())));
            case "export_specifier", "pair_pattern" -> {
                Node last = node.firstChild();
                while (last != null && last.next() != null) {
                    last = last.next();
                }
                yield last == null ? List.of() : List.of(last);
            }
            case "identifier", "shorthand_property_identifier_pattern" -> List.of(node);
            default -> List.of();
        };
    }

    private static List<Node> exportedByAll(List<Node> nodes) {
        return nodes.stream().flatMap(node -> exportedBy(node).stream()).toList();
    }
}
