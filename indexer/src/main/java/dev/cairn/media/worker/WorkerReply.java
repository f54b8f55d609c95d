package dev.cairn.media.worker;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.ErrorCode;
import org.jspecify.annotations.Nullable;

/** One line from the worker: a result, or else a failure's code and message. */
record WorkerReply(
        @Nullable JsonNode result,
        @Nullable ErrorCode code,
        @Nullable String message) {
    /** Sets an answer apart from whatever a native library prints. */
    static final String MARK = "cairn-answer:";
}
