package dev.cairn.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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
     * A passage, a moment or a commit that the answer may cite as [n].
     *
     * @param snippet the text at that place
     * @param extracted true if the lines are those of a document's extracted text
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
            String snippet,
            @Nullable String commit,
            @Nullable String date,
            @Nullable String author,
            @Nullable List<Table> tables,
            @Nullable Rows rows) {

        /** @param path a file that it changed, or "" */
        public static Source of(
                int n, Commit commit, String path, @Nullable String symbol, double score, String message) {
            return new Source(
                    n,
                    commit.commit(),
                    commit.root(),
                    path,
                    null,
                    null,
                    symbol,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    score,
                    message,
                    commit.commit(),
                    commit.date(),
                    commit.author(),
                    null,
                    null);
        }

        /** How a commit is cited; empty for any other source. */
        public Optional<String> commitLabel() {
            return commit == null || date == null || author == null
                    ? Optional.empty()
                    : Optional.of("commit " + Commit.label(commit, date, author));
        }
    }
}
