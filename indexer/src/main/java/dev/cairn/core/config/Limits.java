package dev.cairn.core.config;

import static dev.cairn.core.config.ConfigFile.require;

/**
 * The "limits" section of config.json.
 *
 * @param maxFileBytes of a text file
 * @param maxDocumentBytes of a PDF, an office document, a mail or a picture
 * @param maxFolderDepth how deep folders may nest
 * @param maxNesting how deep a file's syntax may nest before it is read as plain lines
 * @param maxCommits how many of the newest commits are searched
 */
public record Limits(
        int maxFileBytes,
        int maxDocumentBytes,
        int maxFilesPerFolder,
        int maxFolderDepth,
        int maxNesting,
        int maxQueryChars,
        int maxRequestBytes,
        int maxCommits) {
    public static final Limits DEFAULTS = new Limits(4 << 20, 128 << 20, 150_000, 100, 1_000, 100_000, 4 << 20, 10_000);

    public Limits {
        require(maxFileBytes > 0, "maxFileBytes", "at least 1");
        require(maxDocumentBytes > 0, "maxDocumentBytes", "at least 1");
        require(maxFilesPerFolder > 0, "maxFilesPerFolder", "at least 1");
        require(maxFolderDepth > 0, "maxFolderDepth", "at least 1");
        require(maxNesting > 0, "maxNesting", "at least 1");
        require(maxQueryChars > 0, "maxQueryChars", "at least 1");
        require(maxRequestBytes >= 1024, "maxRequestBytes", "at least 1024");
        require(maxCommits >= 0, "maxCommits", "at least 0");
    }

    public static Limits of(ConfigFile config) {
        return config.section("limits", DEFAULTS);
    }
}
