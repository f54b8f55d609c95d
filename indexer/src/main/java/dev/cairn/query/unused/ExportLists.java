package dev.cairn.query.unused;

import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.link.Lists;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A script's statements that only export what it declares elsewhere, which is no use of it.
 *
 * @param modifiers by name, the words that would have stood before the declaration
 */
record ExportLists(Set<Integer> lines, Map<String, List<String>> modifiers) {
    static final ExportLists NONE = new ExportLists(Set.of(), Map.of());

    private static final Pattern STATEMENT = Pattern.compile(
            "(?m)^(?:export default (\\w++)|(?:export(?: type)?|module\\.exports =) \\{([\\w\\s,]*+)});?$");

    static ExportLists in(Lines text) {
        Set<Integer> lines = new HashSet<>();
        Map<String, List<String>> modifiers = new HashMap<>();
        Matcher statement = STATEMENT.matcher(text.text());
        while (statement.find()) {
            boolean isDefault = statement.group(1) != null;
            List<String> names = Texts.words(statement.group(isDefault ? 1 : 2).replace(',', ' '));
            // Others know it by the name after "as".
            if (!names.contains("as")) {
                IntStream.rangeClosed(text.lineAt(statement.start()), text.lineAt(statement.end() - 1))
                        .forEach(lines::add);
                names.forEach(name -> modifiers.merge(
                        name, isDefault ? List.of("export", "default") : List.of("export"), Lists::concat));
            }
        }
        return new ExportLists(lines, modifiers);
    }

    Symbol applyTo(Symbol symbol) {
        List<String> added = symbol.owner() == null ? modifiers.get(symbol.name()) : null;
        return added == null ? symbol : new Symbol(symbol.file(), symbol.chunk(), symbol.contract(), null, added);
    }
}
