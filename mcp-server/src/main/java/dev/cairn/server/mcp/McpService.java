package dev.cairn.server.mcp;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Progress;
import dev.cairn.api.Session;
import dev.cairn.core.Threads;
import dev.cairn.model.prompts.Prompts;
import dev.cairn.server.runtime.Failures;
import dev.cairn.server.tools.Arguments;
import dev.cairn.server.tools.PromptTemplate;
import dev.cairn.server.tools.Resource;
import dev.cairn.server.tools.Tool;
import dev.cairn.server.tools.ToolReply;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** What both protocol generations offer, with results in the shape that they share on the wire. */
public final class McpService {
    static final String NAME = "cairn";
    static final McpJsonMapper JSON =
            new JacksonMcpJsonMapper(new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS));

    /** The tools check their own arguments, with messages that say what to give instead. */
    static final JsonSchemaValidator UNCHECKED = (schema, value) -> JsonSchemaValidator.ValidationResponse.asValid("");

    /** Clients give up on a call after 60 seconds, and we promise 50. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(49);

    private static final long PROGRESS_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final Session session;
    private final Prompts prompts;
    private final Duration timeLimit;
    private final ExecutorService workers = Executors.newCachedThreadPool(Threads.named("cairn-call"));

    public McpService(Session session, Prompts prompts) {
        this(session, prompts, TIME_LIMIT);
    }

    McpService(Session session, Prompts prompts, Duration timeLimit) {
        this.session = session;
        this.prompts = prompts;
        this.timeLimit = timeLimit;
    }

    String instructions() {
        return prompts.text("server-instructions");
    }

    /** Never fails: a failure is a result. {@code progress} gets a message and a number that only grows. */
    Mono<Map<String, Object>> callTool(
            Tool tool, @Nullable Map<String, Object> arguments, ObjLongConsumer<String> progress) {
        Map<String, Object> given = Objects.requireNonNullElse(arguments, Map.of());
        return run(paced(progress), call -> tool.run(session, Arguments.check(tool, given), call))
                .map(reply -> toolResult(reply, false))
                .onErrorResume(
                        CairnException.class,
                        failure -> Mono.just(toolResult(new ToolReply(failure.getMessage(), List.of()), true)));
    }

    /** Fails with {@link CairnException}. */
    Mono<Map<String, Object>> readResource(Resource resource, String uri) {
        return run(step -> {}, call -> Map.of("contents", List.of(resource.read(session, uri, call))));
    }

    /** Fails with {@link CairnException}. */
    Mono<Map<String, Object>> getPrompt(PromptTemplate prompt, @Nullable Map<String, ?> arguments) {
        return Mono.fromSupplier(() -> prompt.get(prompts, arguments));
    }

    /** Whether a failure lies in what was asked for, as opposed to the server. */
    static boolean isCallersFault(CairnException failure) {
        return switch (failure.code()) {
            case INVALID_ARGUMENT, NOT_FOUND, NOT_INDEXED, OUTSIDE_ALLOWED_FOLDERS -> true;
            default -> false;
        };
    }

    /** On our own threads, because Reactor's are interrupted on cancellation, which would close the engine's socket. */
    private <T> Mono<T> run(Consumer<Progress> progress, Function<Call, T> work) {
        return Mono.<T>create(sink -> {
                    Cancellation cancellation = new Cancellation();
                    sink.onCancel(cancellation::cancel);
                    workers.execute(() -> {
                        try {
                            sink.success(work.apply(new Call(cancellation, progress)));
                        } catch (RuntimeException | Error e) {
                            if (!cancellation.isCancelled()) {
                                sink.error(Failures.explain(e));
                            }
                        }
                    });
                })
                .timeout(timeLimit, Mono.error(this::tooSlow));
    }

    private CairnException tooSlow() {
        return ErrorCode.LIMIT_EXCEEDED.failure(
                "The call was stopped after %d seconds. Call index_status: if it fails, it names the cause; if it says indexing, wait; else narrow the call with `path` or a lower `limit` or `depth`.",
                timeLimit.toSeconds());
    }

    /** Stages count in different units and each starts from zero, so what is sent as the progress is a serial number. */
    private static Consumer<Progress> paced(ObjLongConsumer<String> progress) {
        AtomicLong sent = new AtomicLong();
        AtomicLong sentAt = new AtomicLong(System.nanoTime() - PROGRESS_INTERVAL_NANOS);
        return step -> {
            long now = System.nanoTime();
            if (now - sentAt.get() >= PROGRESS_INTERVAL_NANOS) {
                sentAt.set(now);
                String total = step.total() > 0 ? " of " + step.total() : "";
                progress.accept(step.stage() + ": " + step.done() + total, sent.incrementAndGet());
            }
        };
    }

    private static Map<String, Object> toolResult(ToolReply reply, boolean failed) {
        List<Map<String, String>> content = new ArrayList<>();
        content.add(Map.of("type", "text", "text", reply.text()));
        for (byte[] image : reply.images()) {
            content.add(Map.of(
                    "type",
                    "image",
                    "mimeType",
                    "image/jpeg",
                    "data",
                    Base64.getEncoder().encodeToString(image)));
        }
        return Map.of("content", content, "isError", failed);
    }
}
