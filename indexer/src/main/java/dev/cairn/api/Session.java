package dev.cairn.api;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One front's use of the engine, limited to its own folders. Any number of threads may call it at once. Every method
 * throws {@link CairnException} for what a caller can put right.
 *
 * <p>A query waits up to 20 seconds for a scan, with progress, then answers from what is there and says so.
 */
public interface Session extends AutoCloseable {
    Reply<SearchResult> search(SearchRequest request, Call call);

    Reply<GraphResult> graph(GraphRequest request, Call call);

    Reply<ReadResult> read(ReadRequest request, Call call);

    /** One outcome for each request, in order. A request that cannot be read does not fail the others. */
    Reply<List<ReadOutcome>> readAll(List<ReadRequest> requests, Call call);

    /** A generated answer's pieces go to {@code stream} as they come, with their citations already checked. */
    Reply<AskResult> ask(AskRequest request, Call call, Consumer<String> stream);

    Reply<MomentsResult> moments(MomentsRequest request, Call call);

    IndexResult index(IndexRequest request, Call call);

    StatusResult status(StatusRequest request);

    /** One for each folder that the caller sees, or for {@code root} alone. */
    Reply<List<Overview>> overview(@Nullable String root, Call call);

    /** With its transcript. */
    VideoStatus video(String path, @Nullable String root);

    /** As stored, so also of a file that is missing. */
    Footage footage(String path, @Nullable String root);

    /** A JPEG. */
    byte[] frame(String path, @Nullable String root, double seconds);

    /** A page of an indexed PDF, as a PNG. Throws for one whose text was not read, or holds a masked secret. */
    byte[] page(String path, @Nullable String root, int page, Call call);

    /** Waits, however long it takes and with progress, until words and graph cover the caller's folders. */
    void awaitSearchable(Call call);

    /**
     * Waits, however long it takes and with progress, until a folder's index is complete, and copies its stores into a
     * new folder under {@code parent}. Without {@code transcripts}, the copy holds nothing that was said or shown in media.
     */
    Export export(Path folder, Path parent, boolean transcripts, Call call);

    /** Deletes the index of a folder, which need not exist any more. */
    void forget(Path folder);

    /** Checks platform, natives, models, providers, and that the stores of every index agree. */
    List<Finding> doctor(boolean fix, Call call);

    @Override
    void close();
}
