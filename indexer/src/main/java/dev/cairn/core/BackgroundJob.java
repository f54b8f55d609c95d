package dev.cairn.core;

import dev.cairn.api.Cancellation;
import dev.cairn.api.Problem;
import dev.cairn.api.Progress;
import java.util.List;

/**
 * Slow work that fills in behind a folder's words and graph. What is left to do follows from the stores, so a job
 * resumes after a crash by being made again. One thread calls {@link #step}; any thread may call the rest.
 */
public interface BackgroundJob {
    /** Whether {@link #step} has anything to do. Cheap, and true from the commit that makes the work. */
    boolean hasWork();

    /**
     * Does a slice of the work, usually a second or two of it, and makes that durable. A step that throws is shown
     * in status and tried again with backoff; a failure that belongs to one file goes under {@link #problems}.
     */
    void step(Cancellation cancellation);

    /** The stage's name is the job's. */
    Progress progress();

    /** What the job has given up on. Any entry makes the folder {@code partial}. */
    default List<Problem> problems() {
        return List.of();
    }
}
