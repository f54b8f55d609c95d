package dev.cairn.query.graph;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.format.Passage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Says which lines that hold a name the graph accounts for, in one folder. */
final class Explanations {
    private record FileLine(int file, int line) {
        static FileLine of(Edge edge) {
            return new FileLine(ChunkIds.fileOf(edge.from()), edge.line());
        }
    }

    /** One occurrence may have an edge to a class and its constructor, or to several overloads. */
    private record Meaning(FileLine where, int file, String symbol) {}

    private final Set<FileLine> withEdgeToTarget = new HashSet<>();

    /** How many occurrences are declarations, or are proven to mean a namesake. A guess proves nothing. */
    private final Multiset<FileLine> others = HashMultiset.create();

    /** @param targets the chunks whose edges the reply lists or counts */
    Explanations(SoughtName name, Set<Long> targets, CatalogReader catalog) {
        Map<Meaning, Integer> proven = new HashMap<>();
        for (Chunk bearer : name.bearers(catalog)) {
            Passage passage = bearer.passage();
            if (!name.kind().equals(SoughtName.FILE) && spellsItsName(bearer, catalog)) {
                proven.put(meaning(new FileLine(bearer.fileId(), passage.nameLine()), bearer, "declared "), 1);
            }
            Multiset<Edge> sites = HashMultiset.create();
            for (Edge edge : catalog.edgesTo(bearer.id())) {
                if (edge.type() == LinkType.OVERRIDES || edge.type() == LinkType.DOCUMENTS) {
                    continue;
                }
                if (targets.contains(bearer.id())) {
                    withEdgeToTarget.add(FileLine.of(edge));
                } else if (edge.resolution() == Resolution.RESOLVED) {
                    proven.merge(meaning(FileLine.of(edge), bearer, ""), sites.add(edge, 1) + 1, Math::max);
                }
            }
        }
        proven.forEach((meaning, count) -> others.add(meaning.where(), count));
    }

    boolean explain(int file, Occurrences.Line line) {
        FileLine where = new FileLine(file, line.number());
        return withEdgeToTarget.contains(where) || others.count(where) >= line.count();
    }

    /** A constructor has its type's name even where it is written as "__init__". */
    private static boolean spellsItsName(Chunk declared, CatalogReader catalog) {
        Passage passage = declared.passage();
        return !passage.kind().equals("constructor")
                || catalog.lines(declared.fileId()).line(passage.nameLine()).contains(passage.name() + "(");
    }

    private static Meaning meaning(FileLine where, Chunk bearer, String prefix) {
        Passage passage = bearer.passage();
        String symbol = passage.kind().equals("constructor") ? passage.qualifier() : passage.symbol() + ".";
        return new Meaning(where, bearer.fileId(), prefix + symbol);
    }
}
