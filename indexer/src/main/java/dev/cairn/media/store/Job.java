package dev.cairn.media.store;

import dev.cairn.media.plan.ResumePoint;
import dev.cairn.media.plan.Stage;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One stage of one asset.
 *
 * @param version all that its result depends on besides the file: code, model and sampling
 * @param attempts how often its current batch has failed
 * @param checkpoint null until a batch has been committed
 * @param message a warning, or why it failed
 */
public record Job(
        long asset,
        Stage stage,
        String version,
        State state,
        int attempts,
        @Nullable ResumePoint checkpoint,
        @Nullable String message,
        @Nullable Blame blame) {

    /** Their lower-case names are stored and published. */
    public enum State {
        PENDING,
        RUNNING,
        DONE,
        DONE_WITH_WARNINGS,
        FAILED,
        CANCELLED;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }

        public boolean isOpen() {
            return this == PENDING || this == RUNNING;
        }
    }

    /** What a failure lies with. */
    public enum Blame {
        FILE,
        /** A model or a provider, which fails for every file alike. */
        PROVIDER,
        /** A model that nobody chose, and that search does without. */
        OPTIONAL_MODEL
    }
}
