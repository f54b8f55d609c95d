package dev.cairn.media.worker;

import dev.cairn.media.plan.Task;
import org.jspecify.annotations.Nullable;

/** One line to the worker. Exactly one component is given. */
record Request(
        @Nullable String probe,
        @Nullable Task task,
        @Nullable Thumbnail thumbnail,
        @Nullable Description description,
        @Nullable MediaLibrary load) {
    record Thumbnail(String file, double seconds, String target) {}

    record Description(Task.ModelFiles model, String text) {}
}
