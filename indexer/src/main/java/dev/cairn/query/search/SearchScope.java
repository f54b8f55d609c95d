package dev.cairn.query.search;

import dev.cairn.api.SearchResult;
import dev.cairn.catalog.Chunk;
import dev.cairn.core.Workers;
import dev.cairn.projection.words.WordIndex;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Meaning;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One folder's stores, for one search.
 *
 * @param readsCode whether the embedding model reads code as it is written
 * @param readsOnlyEnglish whether its cosines say little of text in another language
 * @param isRemote whether it runs on a server
 */
public record SearchScope(
        FolderScope scope,
        FileTable files,
        WordIndex words,
        ExactFiles exactFiles,
        Workers workers,
        Meanings meanings,
        boolean readsCode,
        boolean readsOnlyEnglish,
        boolean isRemote,
        Neighbours neighbours) {

    /** Embeds texts as they are given. */
    @FunctionalInterface
    public interface Meanings {
        /** Null while the folder has no vectors. */
        @Nullable
        Meaning of(String text);
    }

    /** What the graph relates to some hits. */
    @FunctionalInterface
    public interface Neighbours {
        Stream<SearchResult.Related> related(List<Chunk> hits, int depth, int limit);
    }
}
