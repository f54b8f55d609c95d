package dev.cairn.link.generic.rules;

import dev.cairn.core.Texts;
import dev.cairn.link.generic.resolve.StandardName;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What names mean in one family of languages. The table is the resource "all.txt" and the family's own, or "other.txt".
 * Each entry is a {@link StandardName} in lower case, a colon and the names; "#" starts a comment.
 */
final class StandardNames {
    private static final Map<String, StandardNames> LOADED = new ConcurrentHashMap<>();

    private final Map<String, Set<StandardName>> meanings = new HashMap<>();

    private StandardNames(String family) {
        boolean hasOwn = StandardNames.class.getResource(family + ".txt") != null;
        String table = read("all") + read(hasOwn ? family : "other");
        StandardName meaning = StandardName.COMMON_METHOD;
        for (String word : Texts.words(table.replaceAll("#.*", ""))) {
            if (word.endsWith(":")) {
                meaning = StandardName.valueOf(word.replace(":", "").toUpperCase(Locale.ROOT));
            } else {
                meanings.computeIfAbsent(word, unused -> EnumSet.noneOf(StandardName.class))
                        .add(meaning);
            }
        }
    }

    static StandardNames of(String family) {
        return LOADED.computeIfAbsent(family, StandardNames::new);
    }

    boolean has(String name, StandardName meaning) {
        Set<StandardName> known = meanings.get(name);
        return known != null && known.contains(meaning);
    }

    private static String read(String table) {
        return Texts.resource(StandardNames.class, table + ".txt");
    }
}
