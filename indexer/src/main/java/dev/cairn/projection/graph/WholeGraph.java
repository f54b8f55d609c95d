package dev.cairn.projection.graph;

import dev.cairn.api.Resolution;
import java.util.List;
import java.util.Set;

/** The questions that may have to read all of a folder's graph. Nothing caps them. */
public interface WholeGraph {
    /**
     * Which edges a path may take, those that dispatch adds included.
     *
     * @param within the sub-folder that both ends lie in; "" for the whole folder
     * @param callsOnly whether only those of {@link CatalogGraph#RUNS}
     * @param weakest the least sure resolution
     */
    record EdgeFilter(String within, boolean callsOnly, Resolution weakest) {}

    /**
     * A shortest path between two disjoint sets of chunks within the filter's folder. The same content gives the same
     * path.
     *
     * @return for each of its edges, the chunks that it may start at; empty if there is no path. The first entry is
     *     {@code starts}. Each later one is the chunk that the edge before it names, then those that dispatch may run
     *     instead, and one of them at least leads on.
     */
    List<Set<Long>> shortestPath(Set<Long> starts, Set<Long> goals, EdgeFilter filter, int maxLength);
}
