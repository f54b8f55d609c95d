package dev.cairn.server.engine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One message between a front and the engine.
 *
 * @param id of the call that it belongs to
 * @param kind from a front, one of the constants or the name of a method of {@link Session}
 */
record Frame(long id, String kind, JsonNode body) {
    /** The engine's first frame, with its {@link Build}. */
    static final String HELLO = "hello";

    /** A front's first frame, with its {@link Access}. */
    static final String CONNECT = "connect";

    static final String STOP = "stop";
    static final String CANCEL = "cancel";
    static final String PROGRESS = "progress";
    static final String PIECE = "piece";
    static final String RESULT = "result";
    static final String FAILURE = "failure";

    static Frame of(long id, String kind, @Nullable Object body) {
        return new Frame(id, kind, Wire.MAPPER.valueToTree(body));
    }

    static Frame failure(long id, CairnException failure) {
        return of(id, FAILURE, Map.of("code", failure.code().name(), "message", failure.getMessage()));
    }

    <T> T body(Class<T> type) {
        return Wire.MAPPER.convertValue(body, type);
    }

    CairnException asFailure() {
        ErrorCode code = Stream.of(ErrorCode.values())
                .filter(known -> known.name().equals(body.path("code").asText()))
                .findFirst()
                .orElse(ErrorCode.INTERNAL);
        return new CairnException(code, body.path("message").asText());
    }
}
