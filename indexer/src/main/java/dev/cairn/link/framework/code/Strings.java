package dev.cairn.link.framework.code;

import com.google.common.base.CharMatcher;
import dev.cairn.catalog.Endpoint;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Works out the strings that an expression may be, as far as the code says. */
final class Strings {
    private static final List<String> UNKNOWN = List.of(Endpoint.UNKNOWN);
    private static final int LONGEST = 2_000;

    /** Choices multiply: of a base, of a path, and of whether there is a query. */
    private static final int MOST = 24;

    private static final Set<String> LITERALS = Set.of(
            "string",
            "string_literal",
            "template_string",
            "interpolated_string_expression",
            "verbatim_string_literal",
            "raw_string_literal",
            "interpreted_string_literal",
            "encapsed_string",
            "concatenated_string",
            "simple_symbol",
            "hash_key_symbol",
            "bare_string",
            "bare_symbol");
    private static final Set<String> SUBSTITUTIONS = Set.of(
            "template_substitution",
            "interpolation",
            "interpolated_expression",
            "interpolated_identifier",
            "variable_name",
            "member_access_expression",
            "member_call_expression",
            "subscript_expression");
    private static final Set<String> NUMBERS =
            Set.of("number", "integer", "int_literal", "integer_literal", "decimal_integer_literal");
    private static final Pattern OPENING =
            Pattern.compile("[A-Za-z@$]{0,3}#*(\"\"\"(?=.*\"\"\"$)|'''|[\"'`])|:", Pattern.DOTALL);
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\/$\"'])");

    private Strings() {}

    static boolean isLiteral(Node node) {
        return node.type().named() && Syntax.is(node, LITERALS);
    }

    static List<String> of(Code code) {
        return code.file().sources().limited(UNKNOWN, () -> {
            List<String> own = computed(code);
            if (own != null) {
                return own;
            }
            List<String> found = Origins.step(code).stream()
                    .flatMap(earlier -> of(earlier).stream())
                    .distinct()
                    .limit(MOST)
                    .toList();
            return found.isEmpty() ? UNKNOWN : isAddedTo(code) ? concat(found, UNKNOWN) : found;
        });
    }

    /** Each of the first, followed by each of the second. */
    static List<String> concat(List<String> first, List<String> second) {
        return first.stream()
                .flatMap(head -> second.stream().map(tail -> head + tail))
                .map(text -> text.length() > LONGEST
                        ? Endpoint.UNKNOWN
                        : text.replace(Endpoint.UNKNOWN.repeat(2), Endpoint.UNKNOWN))
                .distinct()
                .limit(MOST)
                .toList();
    }

    private static boolean isAddedTo(Code code) {
        boolean assigned = !code.isCall()
                && !code.file().syntax().assignmentsTo(code.name()).isEmpty();
        Symbol variable = assigned ? code.symbol() : null;
        return variable != null
                && Variables.assignments(variable, code).stream().anyMatch(Syntax.Assignment::adds);
    }

    /** Null unless the expression makes a string itself. */
    private static @Nullable List<String> computed(Code code) {
        Node node = code.node();
        String operator = code.file().syntax().operator(node);
        if (Nodes.is(node, "concatenated_string") || operator.equals("+") || operator.equals(".")) {
            return node.significantChildren().stream()
                    .map(part -> of(code.at(part)))
                    .reduce(List.of(""), Strings::concat);
        }
        if (operator.equals("%")) {
            List<Node> sides = node.significantChildren();
            return StringFunctions.format(
                    code.at(sides.get(0)), code.at(sides.get(1)).elements());
        }
        List<Node> formatted = RustFormat.partsOf(code);
        if (!formatted.isEmpty()) {
            return RustFormat.fill(code, literal(code.at(formatted.get(0))).get(0), formatted);
        }
        if (isLiteral(node)) {
            return literal(code);
        }
        return node.type().named() && Syntax.is(node, NUMBERS)
                ? List.of(code.source())
                : code.isCall() ? StringFunctions.of(code) : null;
    }

    private static List<String> literal(Code code) {
        String source = code.source();
        Matcher opening = OPENING.matcher(source);
        if (source.length() > LONGEST || !opening.lookingAt()) {
            return source.length() > LONGEST ? UNKNOWN : List.of(source);
        }
        String prefix = opening.group().toLowerCase(Locale.ROOT);
        int closing = opening.group(1) == null
                ? 0
                : opening.group(1).length() + CharMatcher.is('#').countIn(prefix);
        int at = opening.end();
        List<String> texts = List.of("");
        for (Node part : code.node().significantChildren()) {
            if (Syntax.is(part, SUBSTITUTIONS)) {
                int start = part.start() - code.node().start();
                int end = part.end() - code.node().start();
                // Kotlin and PHP leave the "$" and the braces out of the node.
                boolean braced = !source.startsWith("}", end - 1)
                        && source.startsWith("{", start - 1)
                        && source.startsWith("}", end);
                start -= (braced ? 1 : 0) + (part.type().name().startsWith("interpolated_") ? 1 : 0);
                texts = concat(
                        concat(texts, unescape(source.substring(at, Math.max(at, start)), prefix)),
                        substituted(code, part));
                at = end + (braced ? 1 : 0);
            }
        }
        return concat(texts, unescape(source.substring(at, Math.max(at, source.length() - closing)), prefix));
    }

    private static List<String> substituted(Code string, Node part) {
        boolean wraps = part.type().name().matches("template_substitution|interpolation");
        Node value = wraps
                ? Lists.firstOf(
                        part.significantChildren(), child -> child.type().name().endsWith("_brace") ? null : child)
                : part;
        return value == null ? UNKNOWN : of(string.at(value));
    }

    private static List<String> unescape(String text, String prefix) {
        boolean raw = prefix.contains("r") || prefix.contains("@") || prefix.contains("`");
        String plain = raw ? text : ESCAPE.matcher(text).replaceAll("$1");
        return List.of(
                prefix.contains("f") || prefix.contains("$")
                        ? plain.replace("{{", "{").replace("}}", "}")
                        : plain);
    }
}
