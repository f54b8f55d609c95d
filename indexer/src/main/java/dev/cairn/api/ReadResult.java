package dev.cairn.api;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of read_chunk, as the file is now.
 *
 * @param totalLines of the whole file
 * @param extracted true if the lines are those of a PDF's or DOCX's extracted text, or of a transcript
 * @param missing for a transcript, whether its file is gone from the disk
 */
public record ReadResult(
        @Nullable String id,
        Path root,
        String path,
        int startLine,
        int endLine,
        int totalLines,
        String language,
        String text,
        @Nullable String symbol,
        @Nullable String kind,
        @Nullable Contract contract,
        @Nullable String heading,
        @Nullable Integer page,
        @Nullable Boolean extracted,
        @Nullable Double startS,
        @Nullable Double endS,
        @Nullable Boolean missing)
        implements Citing {
    @Override
    public Stream<FileRef> cited() {
        return Stream.of(new FileRef(root, path));
    }
}
