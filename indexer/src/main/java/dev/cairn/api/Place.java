package dev.cairn.api;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A chunk, as an edge's end, a candidate or an entry of an outline.
 *
 * @param endLine for a type or a split function, the last line of the whole
 * @param missing for a moment, whether its file is gone from the disk
 * @param dependency name@version, if it lies in a package; {@code root} is then that package's folder or archive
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
        @Nullable Boolean missing,
        @Nullable String dependency) {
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
        this(id, root, path, symbol, kind, startLine, endLine, signature, heading, page, null, null, null, null);
    }

    /** The same chunk, in the file of a package that lies at {@code base}. */
    public Place inDependency(String label, Path base, String file) {
        return new Place(
                id, base, file, symbol, kind, startLine, endLine, signature, heading, page, startS, endS, missing,
                label);
    }

    public FileRef file() {
        return new FileRef(root, path);
    }
}
