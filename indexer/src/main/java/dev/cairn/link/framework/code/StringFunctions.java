package dev.cairn.link.framework.code;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import dev.cairn.catalog.Endpoint;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the standard libraries' functions make of strings and URLs. */
final class StringFunctions {
    /** Methods whose result is their receiver, as far as a path goes. */
    private static final Set<String> SAME_AS_RECEIVER = Set.of(
            "toString",
            "ToString",
            "String",
            "to_string",
            "to_owned",
            "as_str",
            "into",
            "to_s",
            "trim",
            "Trim",
            "strip",
            "rstrip",
            "lstrip",
            "TrimEnd",
            "TrimStart",
            "replace",
            "Replace",
            "replaceAll",
            "unwrap",
            "freeze");

    private static final Set<String> SAME_AS_ARGUMENT = Set.of(
            "String",
            "str",
            "encodeURI",
            "URI.create",
            "URI",
            "url.Parse",
            "strings.TrimSuffix",
            "strings.TrimRight",
            "strings.TrimPrefix",
            "strings.TrimLeft",
            "QueryHelpers.AddQueryString",
            "String.from",
            "String.valueOf");
    private static final Set<String> FORMATS = Set.of(
            "fmt.Sprintf",
            "String.format",
            "String.Format",
            "string.Format",
            "sprintf",
            "format",
            "util.format",
            "MessageFormat.format");
    private static final Set<String> JOINS =
            Set.of("path.Join", "url.JoinPath", "path.join", "posixpath.join", "urljoin", "parse.urljoin", "Uri");

    /** A project's own, whose loop over the parts says nothing. */
    private static final Pattern OWN_JOIN =
            Pattern.compile("(?i)(\\w*\\.)?(combine|join)_?ur[il]s?|\\w*ur[il]\\w*\\.combine");

    private static final Pattern PLACEHOLDER =
            Pattern.compile("%(?:\\((\\w+)\\))?[-+#\\d.]*[a-zA-Z]|\\{(\\w*)(?::[^{}]*)?}");

    private StringFunctions() {}

    /** Whether a call may be one of them. */
    static boolean builds(Code call) {
        Code receiver = call.receiver();
        String qualified = receiver == null ? call.name() : receiver.name() + "." + call.name();
        return SAME_AS_RECEIVER.contains(call.name())
                || call.name().startsWith("format")
                || OWN_JOIN.matcher(qualified).matches()
                || Stream.of(SAME_AS_ARGUMENT, FORMATS, JOINS).anyMatch(names -> names.contains(qualified));
    }

    /** Null unless the call is one of them. */
    static @Nullable List<String> of(Code call) {
        String name = call.name();
        Code receiver = call.receiver();
        String qualified = receiver == null ? name : receiver.name() + "." + name;
        List<Code> arguments = argumentsOf(call);
        if (!arguments.isEmpty() && SAME_AS_ARGUMENT.contains(qualified)) {
            return arguments.get(0).texts();
        }
        if (!arguments.isEmpty() && FORMATS.contains(qualified)) {
            return format(arguments.get(0), arguments.subList(1, arguments.size()));
        }
        if (!arguments.isEmpty() && (JOINS.contains(qualified) || qualified.equals("URL"))) {
            boolean baseIsLast = qualified.equals("URL") && arguments.size() == 2;
            return join(baseIsLast ? List.of(arguments.get(1), arguments.get(0)) : arguments);
        }
        if (arguments.size() > 1 && OWN_JOIN.matcher(qualified).matches()) {
            return join(arguments);
        }
        if (qualified.equals("nameof") && arguments.size() == 1) {
            return List.of(arguments.get(0).name());
        }
        if (receiver != null && (name.equals("format") || name.equals("formatted"))) {
            return format(receiver, arguments);
        }
        return receiver != null && SAME_AS_RECEIVER.contains(name) ? receiver.texts() : null;
    }

    /** Fills "%s", "{}" and "{0}" in; what a named one stands for is not known. */
    static List<String> format(Code template, List<Code> values) {
        return Lists.map(template.texts(), text -> {
            Iterator<Code> next = values.iterator();
            return PLACEHOLDER.matcher(text).replaceAll(found -> {
                String name = Objects.requireNonNullElse(found.group(1), Objects.toString(found.group(2), ""));
                Integer index = Ints.tryParse(name);
                Code value = index != null
                        ? Iterables.get(values, index, null)
                        : name.isEmpty() && next.hasNext() ? next.next() : null;
                return Matcher.quoteReplacement(value == null ? Endpoint.UNKNOWN : value.text());
            });
        });
    }

    private static List<String> join(List<Code> parts) {
        List<String> joined = parts.get(0).texts();
        for (Code part : parts.subList(1, parts.size())) {
            List<String> heads = Lists.map(joined, head -> CharMatcher.is('/').trimTrailingFrom(head) + "/");
            joined = Strings.concat(heads, Lists.map(part.texts(), CharMatcher.is('/')::trimLeadingFrom));
        }
        return joined;
    }

    /** Those of a Rust macro are bare tokens, and a URI's kind is no part of it. */
    private static List<Code> argumentsOf(Code call) {
        if (Nodes.is(call.node(), "macro_invocation")) {
            List<Node> tokens =
                    Iterables.getLast(call.node().significantChildren()).significantChildren();
            return Lists.map(tokens.subList(0, Math.min(1, tokens.size())), call::at);
        }
        return Lists.filter(call.arguments(), each -> !each.source().startsWith("UriKind."));
    }
}
