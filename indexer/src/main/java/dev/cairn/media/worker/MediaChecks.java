package dev.cairn.media.worker;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Finding;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.media.plan.VideoSettings;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The doctor's check of the media libraries, in a worker of its own. */
public final class MediaChecks {
    /** A worker takes seconds to start, so a library is tried only until it has loaded. */
    private static final Set<MediaLibrary> LOADED = EnumSet.noneOf(MediaLibrary.class);

    private MediaChecks() {}

    /** A failure is a note, since only a folder that needs the library is broken by it, and says so itself. */
    public static synchronized List<Finding> run(
            DataDirectory data, VideoSettings settings, Cancellation cancellation) {
        List<Finding> findings = new ArrayList<>();
        try (WorkerClient worker = WorkerClient.forChecks(data, settings)) {
            for (MediaLibrary library : MediaLibrary.values()) {
                try {
                    if (!LOADED.contains(library)) {
                        worker.load(library, cancellation);
                        LOADED.add(library);
                    }
                    findings.add(new Finding(library.title, Finding.Level.OK, "its library has loaded"));
                } catch (CairnException e) {
                    cancellation.check();
                    findings.add(new Finding(
                            library.title,
                            Finding.Level.NOTE,
                            "%s It is needed only for %s.".formatted(e.getMessage(), library.neededFor)));
                }
            }
        }
        return findings;
    }
}
