package dev.cairn.link.framework.ruby;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A call in a routes file, with the values of the loops around it filled in. */
record RouteCall(Code code, RouteScope scope) {
    private static final Pattern LOOP_VALUE = Pattern.compile("#\\{(\\w+)}");

    static boolean isSymbol(Code value) {
        return Nodes.is(value.node(), "simple_symbol");
    }

    /** The parts of its block; none if it has no block. */
    List<Node> block() {
        Node last = Iterables.getLast(code.node().significantChildren(), null);
        return last != null && (Nodes.is(last, "block") || Nodes.is(last, "do_block"))
                ? last.significantChildren()
                : List.of();
    }

    /** The first parameter of its block; "" if it has none. */
    String blockParameter() {
        List<Node> parts = block();
        return !parts.isEmpty() && Nodes.is(parts.get(0), "block_parameters")
                ? Iterables.getFirst(
                        Lists.map(
                                parts.get(0).significantChildren(),
                                each -> code.at(each).source()),
                        "")
                : "";
    }

    List<String> arguments() {
        return code.arguments().stream()
                .filter(each -> !Nodes.is(each.node(), "hash"))
                .flatMap(each -> texts(each).stream())
                .toList();
    }

    /** A path that is a key, as in {@code get "a" => "b#c"}, is given as "path" and "to". */
    Map<String, List<String>> options() {
        Map<String, List<String>> options = new HashMap<>();
        for (Node pair : pairs()) {
            Code key = code.at(pair.significantChildren().get(0));
            Code value = code.at(Iterables.getLast(pair.significantChildren()));
            if (Nodes.is(key.node(), "simple_symbol") || Nodes.is(key.node(), "hash_key_symbol")) {
                options.put(key.text(), texts(value));
            } else if (code.arguments().isEmpty()) {
                options.put("path", texts(key));
                options.put(isSymbol(value) ? "action" : "to", texts(value));
            }
        }
        return options;
    }

    List<Node> pairs() {
        return code.node().significantChildren().stream()
                .filter(child -> Nodes.is(child, "argument_list"))
                .flatMap(list -> list.significantChildren().stream())
                .flatMap(each -> Nodes.is(each, "hash") ? each.significantChildren().stream() : Stream.of(each))
                .filter(each ->
                        Nodes.is(each, "pair") && !each.significantChildren().isEmpty())
                .toList();
    }

    /** One for each element of a list. "nil" is "", and "true" and "false" are as they are written. */
    List<String> texts(Code value) {
        return Lists.map(value.elements(), element -> {
            String source = element.source();
            if (source.matches("true|false|nil")) {
                return source.replace("nil", "");
            }
            if (scope.variables.containsKey(source)) {
                return scope.variables.get(source);
            }
            String filled = LOOP_VALUE
                    .matcher(source)
                    .replaceAll(found ->
                            Matcher.quoteReplacement(scope.variables.getOrDefault(found.group(1), found.group())));
            return filled.equals(source) || !source.startsWith("\"")
                    ? element.text()
                    : filled.substring(1, filled.length() - 1).replaceAll("#\\{[^}]*}", Endpoint.UNKNOWN);
        });
    }
}
