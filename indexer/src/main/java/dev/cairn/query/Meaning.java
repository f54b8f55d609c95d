package dev.cairn.query;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Compares one query with a folder's vectors. A failure gives no cosines, and a note in the reply. */
public interface Meaning {
    /** Starts a search that gives cosines by chunk id; {@code fileIds} is null for all files. */
    CompletableFuture<Map<Long, Float>> nearest(int count, @Nullable Set<Integer> fileIds);

    /** The cosines of a few texts that are no chunks. */
    Map<String, Float> compare(List<String> texts);
}
