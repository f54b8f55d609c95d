package dev.cairn.link.framework.code;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.format.code.outline.Declaration;
import dev.cairn.format.code.outline.LexicalScope;
import dev.cairn.format.code.syntax.Node;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Rust's "format!", which is parsed without its name, as a template in parentheses. */
final class RustFormat {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{|}}|\\{(\\w*)(?::[^{}]*)?}");

    private RustFormat() {}

    /** The template and its arguments; empty for anything else. */
    static List<Node> partsOf(Code code) {
        Node node = code.node();
        Node parent = node.parent();
        boolean alone = Nodes.is(parent, "parenthesized_expression");
        List<Node> parts = Nodes.is(node, "tuple_expression")
                ? node.significantChildren()
                : alone || (parent != null && isOnly(parent)) ? List.of(node) : List.of();
        return !parts.isEmpty()
                        && Strings.isLiteral(parts.get(0))
                        && code.at(parts.get(0)).source().contains("{")
                        && code.file().family().equals("rust")
                ? parts
                : List.of();
    }

    static List<String> fill(Code code, String template, List<Node> parts) {
        Iterator<Node> next = parts.listIterator(1);
        return List.of(PLACEHOLDER.matcher(template).replaceAll(found -> {
            String name = found.group(1);
            if (name == null) {
                return found.group().substring(1);
            }
            Code value = name.isEmpty() ? (next.hasNext() ? code.at(next.next()) : null) : captured(code, name);
            return Matcher.quoteReplacement(value == null ? Endpoint.UNKNOWN : value.text());
        }));
    }

    private static boolean isOnly(Node tuple) {
        return Nodes.is(tuple, "tuple_expression")
                && tuple.significantChildren().size() == 1;
    }

    /** A name in a template is no node, so the variable's own value is taken. */
    private static @Nullable Code captured(Code code, String name) {
        LexicalScope scope = code.file().parsed().outline().scopeWithin(code.node());
        for (; scope != null; scope = scope.parent()) {
            for (Declaration namesake : ImmutableList.copyOf(scope.named(name)).reverse()) {
                if (namesake.node().end() <= code.node().start()
                        && !namesake.kind().isImport()) {
                    return Iterables.getFirst(Variables.valuesOf(Symbol.of(code.file(), namesake), code), null);
                }
            }
        }
        Symbol constant = code.file().symbol(name);
        return constant == null ? null : constant.value();
    }
}
