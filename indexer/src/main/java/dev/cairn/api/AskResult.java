package dev.cairn.api;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of ask.
 *
 * @param reason why no model wrote the answer
 * @param removedCitations the numbers that the model cited and no source has
 */
public record AskResult(
        String answer,
        boolean generated,
        boolean declined,
        Confidence confidence,
        @Nullable String model,
        @Nullable String reason,
        List<Source> sources,
        @Nullable List<Integer> removedCitations,
        long elapsedMs) {
    /**
     * A passage or a moment that the answer may cite as [n].
     *
     * @param snippet the text at that place
     * @param extracted true if the lines are those of a PDF's or DOCX's extracted text
     * @param missing for a moment, whether its file is gone from the disk
     */
    public record Source(
            int n,
            @Nullable String id,
            Path root,
            String path,
            @Nullable Integer startLine,
            @Nullable Integer endLine,
            @Nullable String symbol,
            @Nullable String heading,
            @Nullable Integer page,
            @Nullable Boolean extracted,
            @Nullable Double startS,
            @Nullable Double endS,
            @Nullable Boolean missing,
            double score,
            String snippet) {}
}
