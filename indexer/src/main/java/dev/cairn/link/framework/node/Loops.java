package dev.cairn.link.framework.node;

import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Unrolls a loop over a table that is written out, as in {@code table.forEach(row => app.use(row.path, row.router))}. */
final class Loops {
    private record Loop(Code variable, Code table) {}

    private Loops() {}

    /** A call's arguments, once for each turn of the loop that it is in. */
    static List<List<Code>> argumentsOf(Code call) {
        Loop loop = around(call);
        List<Code> rows = loop == null ? List.of() : loop.table().elements();
        if (loop == null || rows.contains(loop.table())) {
            return List.of(call.arguments());
        }
        return Lists.map(rows, row -> Lists.map(call.arguments(), each -> inTurn(each, loop.variable(), row)));
    }

    private static @Nullable Loop around(Code call) {
        for (Node outer = call.node().parent(); outer != null; outer = outer.parent()) {
            if (Nodes.is(outer, "for_in_statement")) {
                List<Node> parts = outer.significantChildren();
                return parts.size() < 3 ? null : new Loop(call.at(parts.get(0)), call.at(parts.get(1)));
            }
            if (Nodes.is(outer, "arrow_function") || Nodes.is(outer, "function_expression")) {
                Node list = Objects.requireNonNull(outer.parent());
                Code each = call.at(Objects.requireNonNullElse(list.parent(), list));
                Code table = each.name().equals("forEach") || each.name().equals("map") ? each.receiver() : null;
                Node variable = outer.significantChildren().get(0);
                while (variable.type().name().matches("formal_parameters|required_parameter")
                        && !variable.significantChildren().isEmpty()) {
                    variable = variable.significantChildren().get(0);
                }
                return table == null ? null : new Loop(call.at(variable), table);
            }
        }
        return null;
    }

    private static Code inTurn(Code argument, Code variable, Code row) {
        if (argument.source().equals(variable.source())) {
            return row;
        }
        Code receiver = argument.receiver();
        boolean member = receiver == null
                ? variable.node().significantChildren().stream()
                        .anyMatch(field -> variable.at(field).source().equals(argument.source()))
                : receiver.source().equals(variable.source());
        return Objects.requireNonNullElse(member ? row.property(argument.name()) : null, argument);
    }
}
