package dev.cairn.query.search;

import dev.cairn.api.SearchResult;
import dev.cairn.catalog.Chunk;
import dev.cairn.projection.words.WordIndex;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Meaning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One folder's stores, for one search.
 *
 * @param meaning null while the folder has no vectors, or the query cannot be embedded
 */
public record SearchScope(
        FolderScope scope,
        FileTable files,
        WordIndex words,
        @Nullable Meaning meaning,
        Neighbours neighbours) {

    /** What the graph relates to some hits. */
    @FunctionalInterface
    public interface Neighbours {
        List<SearchResult.Related> related(List<Chunk> hits, int depth, int limit);
    }
}
