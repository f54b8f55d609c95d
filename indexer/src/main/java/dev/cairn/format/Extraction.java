package dev.cairn.format;

import dev.cairn.api.ContentKind;
import java.util.List;

/**
 * One file, taken apart.
 *
 * @param language in lower case: "java", "typescript", "markdown", "pdf", "text"
 * @param passages ordered by first line, a parent before its children; every line that is not blank is in one
 * @param diagnostics why part of the file could not be understood; each is listed as a problem
 */
public record Extraction(
        String language,
        ContentKind kind,
        List<Passage> passages,
        LinkFacts facts,
        List<String> diagnostics,
        Comments comments) {
    /** For a file without comments. */
    public Extraction(
            String language, ContentKind kind, List<Passage> passages, LinkFacts facts, List<String> diagnostics) {
        this(language, kind, passages, facts, diagnostics, Comments.NONE);
    }
}
