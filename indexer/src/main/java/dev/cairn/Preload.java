package dev.cairn;

import dev.cairn.core.Globs;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.projection.LuceneFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What is slow at its first use and needed as soon as a folder opens. A new process runs it on a spare core. */
public final class Preload implements Runnable {
    private final boolean firstScan;

    /** Make it before the data directory is opened. */
    public Preload(DataDirectory data) {
        this.firstScan = Files.notExists(data.indexes());
    }

    /** In the order of need. It touches no file of the user's, and nothing depends on its having run. */
    @Override
    public void run() {
        // JGit's jar is signed, and is verified when its first class loads.
        Globs.under(Path.of("/"), List.of("*.log"));
        LuceneFiles.prepare();
        if (firstScan) {
            Secrets.mask("settings.yml", "password: example\n");
        }
    }
}
