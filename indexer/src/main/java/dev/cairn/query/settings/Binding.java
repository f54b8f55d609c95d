package dev.cairn.query.settings;

import dev.cairn.api.LinkType;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.Edge;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A symbol that a framework fills from settings.
 *
 * @param key for a type, the prefix of its members' keys, which may be ""
 */
record Binding(String key, Chunk symbol) {
    private static final int DEEPEST = 8;
    private static final Set<String> TYPES = Texts.wordSet("class struct interface");
    static final Set<String> FILLED = Texts.wordSet("field property constant");
    private static final Pattern COLLECTION = Pattern.compile("\\b(\\w*(Map|Dictionary|List|Set)|dict|list)\\b|\\[]");
    private static final Pattern ACCESSOR = Pattern.compile("(get|is|set)\\p{Lu}.*");

    /** The members that a key fills. */
    List<Chunk> members(SettingKey wanted, CatalogReader catalog) {
        String prefix = SettingKey.squeeze(key);
        if (!wanted.squeezed().startsWith(prefix)) {
            return List.of();
        }
        String rest = wanted.squeezed().substring(prefix.length());
        if (!TYPES.contains(symbol.passage().kind())) {
            return rest.isEmpty() ? List.of(symbol) : List.of();
        }
        Set<Chunk> found = new LinkedHashSet<>();
        descend(symbol, rest, new HashSet<>(), 0, catalog, found);
        return List.copyOf(found);
    }

    /** The edges that use a member or call its getter, without those of its type's own accessors and constructors. */
    static List<Edge> usesOf(Chunk member, CatalogReader catalog) {
        String name = SettingKey.squeeze(member.passage().name());
        List<Chunk> siblings = catalog.chunks(member.fileId()).stream()
                .filter(other -> other.passage().parent() == member.passage().parent())
                .toList();
        Set<Long> plumbing = siblings.stream()
                .filter(other -> other.passage().kind().equals("constructor") || isAccessor(other, name))
                .map(Chunk::id)
                .collect(Collectors.toSet());
        return siblings.stream()
                .filter(other -> other.id() == member.id()
                        || (isAccessor(other, name) && !other.passage().name().startsWith("set")))
                .flatMap(read -> catalog.edgesTo(read.id()).stream())
                .filter(edge -> edge.type() == LinkType.USES || edge.type() == LinkType.CALLS)
                .filter(edge -> !plumbing.contains(edge.from()))
                .toList();
    }

    private static boolean isAccessor(Chunk method, String squeezed) {
        String name = method.passage().name();
        return method.passage().kind().equals("method")
                && SettingKey.squeeze(ACCESSOR.matcher(name).matches() ? name.replaceFirst("get|is|set", "") : name)
                        .equals(squeezed);
    }

    private static void descend(
            Chunk type, String rest, Set<List<Object>> seen, int depth, CatalogReader catalog, Set<Chunk> found) {
        if (rest.isEmpty() || depth > DEEPEST || !seen.add(List.of(type.id(), rest))) {
            return;
        }
        for (Chunk member : catalog.chunks(type.fileId())) {
            Passage passage = member.passage();
            String name = SettingKey.squeeze(passage.name());
            if (passage.parent() != type.ordinal()
                    || passage.contract() == null
                    || !FILLED.contains(passage.kind())
                    || !rest.startsWith(name)) {
                continue;
            }
            if (rest.equals(name)
                    || COLLECTION.matcher(passage.contract().signature()).find()) {
                found.add(member);
            } else {
                related(member, LinkType.USES, catalog)
                        .forEach(inner ->
                                descend(inner, rest.substring(name.length()), seen, depth + 1, catalog, found));
            }
        }
        related(type, LinkType.EXTENDS, catalog).forEach(base -> descend(base, rest, seen, depth + 1, catalog, found));
    }

    /** The types that a symbol's edges of one type reach. */
    static List<Chunk> related(Chunk symbol, LinkType type, CatalogReader catalog) {
        return catalog.edgesFrom(symbol.id()).stream()
                .filter(edge -> edge.type() == type)
                .flatMap(edge -> catalog.chunk(edge.to()).stream())
                .filter(chunk -> TYPES.contains(chunk.passage().kind()))
                .toList();
    }
}
