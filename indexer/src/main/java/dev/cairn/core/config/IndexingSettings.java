package dev.cairn.core.config;

import static dev.cairn.core.config.ConfigFile.require;

import dev.cairn.api.Mode;
import dev.cairn.core.Globs;
import java.util.List;

/**
 * The "indexing" section of config.json, and all that a project's .cairn.json may set.
 *
 * @param hybridMaxLines a file with fewer lines is embedded in full in hybrid mode
 * @param include globs; if there are any, only files that match one are indexed
 * @param fileTypes extensions; if there are any, only files that have one are indexed
 */
public record IndexingSettings(
        Mode mode,
        int hybridMaxLines,
        List<String> fullCodePatterns,
        List<String> signatureOnlyPatterns,
        List<String> include,
        List<String> exclude,
        List<String> fileTypes) {
    public static final IndexingSettings DEFAULTS = new IndexingSettings(
            Mode.SIGNATURE,
            100,
            List.of("**/*.config.ts", "**/*.test.ts"),
            List.of("**/services/**", "**/controllers/**"),
            List.of(),
            List.of(),
            List.of());

    public IndexingSettings {
        require(hybridMaxLines > 0, "hybridMaxLines", "at least 1");
        // Compiled here so that a broken glob is refused as a mistake of the file that holds it.
        List.of(fullCodePatterns, signatureOnlyPatterns, include, exclude).forEach(Globs::new);
    }

    public static IndexingSettings of(ConfigFile config) {
        return config.section("indexing", DEFAULTS);
    }
}
