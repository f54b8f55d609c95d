package dev.cairn.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of read_chunk: an id, a symbol or a citation, or a path with lines, a page, a heading or times.
 *
 * @param heading a section's heading, or the end of its path of headings
 */
public record ReadRequest(
        @Nullable String id,
        @Nullable String path,
        @Nullable String root,
        @Nullable Integer startLine,
        @Nullable Integer endLine,
        @Nullable Integer page,
        @Nullable String heading,
        int contextLines,
        @Nullable Double fromS,
        @Nullable Double toS) {
    /** So many may be read in one call. */
    public static final int MAX_TARGETS = 20;

    public static ReadRequest ofId(String id) {
        return new ReadRequest(id, null, null, null, null, null, null, 0, null, null);
    }

    public static ReadRequest ofPath(String path) {
        return new ReadRequest(null, path, null, null, null, null, null, 0, null, null);
    }

    /** What it names. */
    public String target() {
        return id != null ? id : Objects.requireNonNullElse(path, "");
    }

    public ReadRequest at(@Nullable String otherRoot, @Nullable String otherPath) {
        return new ReadRequest(id, otherPath, otherRoot, startLine, endLine, page, heading, contextLines, fromS, toS);
    }
}
