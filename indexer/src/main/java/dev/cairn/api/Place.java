package dev.cairn.api;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A chunk, as an edge's end, a candidate or an entry of an outline.
 *
 * @param endLine for a type or a split function, the last line of the whole
 * @param missing for a moment, whether its file is gone from the disk
 */
public record Place(
        String id,
        Path root,
        String path,
        @Nullable String symbol,
        String kind,
        int startLine,
        int endLine,
        @Nullable String signature,
        @Nullable String heading,
        @Nullable Integer page,
        @Nullable Double startS,
        @Nullable Double endS,
        @Nullable Boolean missing) {
    public static final String MOMENT = "moment";
    public static final String SETTING = "setting";

    /** For a place that has no times. */
    public Place(
            String id,
            Path root,
            String path,
            @Nullable String symbol,
            String kind,
            int startLine,
            int endLine,
            @Nullable String signature,
            @Nullable String heading,
            @Nullable Integer page) {
        this(id, root, path, symbol, kind, startLine, endLine, signature, heading, page, null, null, null);
    }

    public FileRef file() {
        return new FileRef(root, path);
    }
}
