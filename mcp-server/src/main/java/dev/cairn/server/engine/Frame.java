package dev.cairn.server.engine;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * One message between a front and the engine. Its body is written once and read once, by whoever knows its type.
 *
 * @param id of the call that it belongs to
 * @param kind from a front, one of the constants or the name of a method of {@link dev.cairn.api.Session}
 * @param json an object with {@code id}, {@code kind} and, after those, {@code body}
 */
record Frame(long id, String kind, byte[] json) {
    /** The engine's first frame, with its {@link dev.cairn.server.runtime.Build}. */
    static final String HELLO = "hello";
    /** A front's first frame, with its {@link dev.cairn.api.Access}. */
    static final String CONNECT = "connect";

    static final String STOP = "stop";
    static final String CANCEL = "cancel";
    static final String PROGRESS = "progress";
    static final String PIECE = "piece";
    static final String RESULT = "result";
    static final String FAILURE = "failure";

    static Frame of(long id, String kind, @Nullable Object body) {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        try (JsonGenerator out = Wire.MAPPER.createGenerator(json)) {
            out.writeStartObject();
            out.writeNumberField("id", id);
            out.writeStringField("kind", kind);
            out.writePOJOField("body", body);
            out.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Frame(id, kind, json.toByteArray());
    }

    static Frame failure(long id, CairnException failure) {
        return of(id, FAILURE, Map.of("code", failure.code().name(), "message", failure.getMessage()));
    }

    /** Reads only as far as the body. */
    static Frame parse(byte[] json) throws IOException {
        long id = 0;
        String kind = "";
        try (JsonParser in = Wire.MAPPER.createParser(json)) {
            in.nextToken();
            for (String field = in.nextFieldName(); !isLast(field); field = in.nextFieldName()) {
                in.nextToken();
                id = "id".equals(field) ? in.getLongValue() : id;
                kind = "kind".equals(field) ? in.getText() : kind;
                in.skipChildren();
            }
        }
        return new Frame(id, kind, json);
    }

    <T> T body(Class<T> type) {
        return type.cast(Objects.requireNonNull(value(type)));
    }

    @Nullable
    Object value(Type type) {
        return Uncheck.get(() -> {
            try (JsonParser in = atBody()) {
                return Wire.MAPPER.readValue(in, Wire.MAPPER.constructType(type));
            }
        });
    }

    /** The members of a body that is a list. One that an older build left out is null. */
    @Nullable
    Object[] values(List<Type> types) {
        @Nullable Object[] values = new Object[types.size()];
        try (JsonParser in = atBody()) {
            for (int i = 0; i < values.length && in.nextToken() != JsonToken.END_ARRAY; i++) {
                values[i] = in.hasToken(JsonToken.VALUE_NULL)
                        ? null
                        : Wire.MAPPER.readValue(in, Wire.MAPPER.constructType(types.get(i)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return values;
    }

    CairnException asFailure() {
        JsonNode body = body(JsonNode.class);
        ErrorCode code = Stream.of(ErrorCode.values())
                .filter(known -> known.name().equals(body.path("code").asText()))
                .findFirst()
                .orElse(ErrorCode.INTERNAL);
        return new CairnException(code, body.path("message").asText());
    }

    private JsonParser atBody() throws IOException {
        JsonParser in = Wire.MAPPER.createParser(json);
        in.nextToken();
        while (!isLast(in.nextFieldName())) {
            in.nextToken();
            in.skipChildren();
        }
        in.nextToken();
        return in;
    }

    private static boolean isLast(@Nullable String field) {
        return field == null || field.equals("body");
    }
}
