package dev.cairn.link.framework.code;

import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the lists, objects and maps that are written out. */
final class Members {
    /** Library functions that make a list of their arguments. */
    private static final Set<String> LISTING = Set.of("listOf", "arrayOf", "setOf", "asList", "of");

    private Members() {}

    static List<Code> elements(Code code) {
        return code.file().sources().limited(List.of(code), () -> {
            Code origin = code.origin();
            Syntax syntax = origin.file().syntax();
            List<Node> items = syntax.items(origin.node());
            if (items == null && syntax.operator(origin.node()).equals("+")) {
                List<Code> parts = Lists.map(origin.node().significantChildren(), origin::at);
                List<Code> joined =
                        parts.stream().flatMap(part -> elements(part).stream()).toList();
                return joined.equals(parts) || parts.stream().anyMatch(Code::isString) ? List.of(code) : joined;
            }
            if (items == null) {
                return origin.isCall() && LISTING.contains(origin.name()) ? origin.arguments() : List.of(code);
            }
            List<Code> found = new ArrayList<>();
            for (Node item : items) {
                found.addAll(Syntax.isSpread(item) ? elements(spread(origin, item)) : List.of(origin.at(item)));
            }
            return found;
        });
    }

    static @Nullable Code property(Code code, String key) {
        return code.file()
                .sources()
                .limited(
                        Optional.<Code>empty(),
                        () -> Optional.ofNullable(Lists.firstOf(code.origins(), origin -> {
                            List<Node> items = origin.file().syntax().items(origin.node());
                            return items == null ? null : find(origin, items, key);
                        })))
                .orElse(null);
    }

    /** The last entry wins, as it does at run time. */
    static @Nullable Code find(Code holder, List<Node> items, String key) {
        for (int i = items.size() - 1; i >= 0; i--) {
            Syntax.Entry entry = holder.file().syntax().entry(items.get(i));
            Code found = entry != null && keyOf(holder, entry).equals(key)
                    ? holder.at(entry.value())
                    : Syntax.isSpread(items.get(i)) ? property(spread(holder, items.get(i)), key) : null;
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    static Map<String, Code> entries(Code code) {
        Code holder = code.isCall() ? code : code.origin();
        Syntax syntax = holder.file().syntax();
        Map<String, Code> entries = new LinkedHashMap<>();
        for (Node item : Objects.requireNonNullElse(syntax.items(holder.node()), holder.allArguments())) {
            Syntax.Entry entry = syntax.entry(item);
            if (entry != null) {
                entries.put(keyOf(holder, entry), holder.at(entry.value()));
            }
        }
        return entries;
    }

    private static String keyOf(Code holder, Syntax.Entry entry) {
        return holder.file().parsed().outline().nameOf(entry.key());
    }

    private static Code spread(Code holder, Node item) {
        return holder.at(item.significantChildren().get(0));
    }
}
