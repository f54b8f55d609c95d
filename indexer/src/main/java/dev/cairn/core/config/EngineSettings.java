package dev.cairn.core.config;

import static dev.cairn.core.config.ConfigFile.require;

/**
 * The "engine" section of config.json.
 *
 * @param threads how many files are parsed, or texts embedded, at once
 * @param batchFiles how many files one commit of the catalog holds
 * @param debounceMillis how long the watcher waits for a burst of changes to end
 * @param idleExitSeconds how long the engine stays with no client and no work
 * @param idleReleaseSeconds how long a folder keeps its memory with no query and no work
 * @param missingFolderDays how long the index of a folder that is gone is kept whole
 * @param unusedPackageDays how long a dependency stays indexed after its last use
 */
public record EngineSettings(
        int threads,
        int batchFiles,
        boolean watch,
        int debounceMillis,
        int scanIntervalSeconds,
        int idleExitSeconds,
        int idleReleaseSeconds,
        int tombstoneDays,
        int missingFolderDays,
        int unusedPackageDays) {
    public static final EngineSettings DEFAULTS = new EngineSettings(
            Math.min(8, Runtime.getRuntime().availableProcessors()), 100, true, 300, 300, 300, 180, 7, 7, 30);

    public EngineSettings {
        require(threads > 0 && threads <= 256, "threads", "from 1 to 256");
        require(batchFiles > 0, "batchFiles", "at least 1");
        require(debounceMillis >= 0, "debounceMillis", "at least 0");
        require(scanIntervalSeconds > 0, "scanIntervalSeconds", "at least 1");
        require(idleExitSeconds > 0, "idleExitSeconds", "at least 1");
        require(idleReleaseSeconds > 0, "idleReleaseSeconds", "at least 1");
        require(tombstoneDays >= 0, "tombstoneDays", "at least 0");
        require(missingFolderDays >= 0, "missingFolderDays", "at least 0");
        require(unusedPackageDays > 0, "unusedPackageDays", "at least 1");
    }

    public static EngineSettings of(ConfigFile config) {
        return config.section("engine", DEFAULTS);
    }
}
