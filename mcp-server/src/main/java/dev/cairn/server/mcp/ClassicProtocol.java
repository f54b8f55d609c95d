package dev.cairn.server.mcp;

import dev.cairn.api.CairnException;
import dev.cairn.server.runtime.Build;
import dev.cairn.server.tools.Tool;
import dev.cairn.server.tools.Tools;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.McpException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;
import reactor.core.publisher.Mono;

/**
 * The revisions that begin with a handshake. The SDK's own transports for them ignore cancellation and end at a malformed
 * line, so ours hand over one request at a time. The handshake and the tools are answered from plain maps, because
 * building the SDK's server and binding its types would take a third of a front's start.
 */
final class ClassicProtocol {
    static final List<String> VERSIONS = List.of("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25");

    private final McpService service;
    private @Nullable ClassicContent content;

    ClassicProtocol(McpService service) {
        this.service = service;
    }

    /** Any progress notifications, and then the response. */
    Flux<JsonRpc.JSONRPCMessage> answer(JsonRpc.JSONRPCRequest request) {
        return Flux.create(sink -> sink.onDispose(Mono.defer(() -> respond(request, progress(request, sink)))
                .onErrorResume(failure -> Mono.just(refusal(request, failure)))
                .subscribe(response -> sink.next(response).complete())));
    }

    private Mono<JsonRpc.JSONRPCResponse> respond(JsonRpc.JSONRPCRequest request, ObjLongConsumer<String> progress) {
        Function<Object, JsonRpc.JSONRPCResponse> response =
                result -> JsonRpc.JSONRPCResponse.result(request.id(), result);
        return switch (request.method()) {
            case "initialize" -> Mono.just(response.apply(handshake(request)));
            case "tools/list" ->
                Mono.just(response.apply(Map.of(
                        "tools",
                        Tools.ALL.stream().map(ClassicProtocol::describe).toList())));
            case "tools/call" -> callTool(request, progress).map(response);
            default -> content().respond(request);
        };
    }

    private Map<String, Object> handshake(JsonRpc.JSONRPCRequest request) {
        if (!(request.params() instanceof Map<?, ?> params)) {
            throw malformed(request);
        }
        Map<String, Boolean> fixed = Map.of("listChanged", false);
        return Map.of(
                "protocolVersion",
                params.get("protocolVersion") instanceof String asked && VERSIONS.contains(asked)
                        ? asked
                        : VERSIONS.get(VERSIONS.size() - 1),
                "capabilities",
                Map.of("tools", fixed, "prompts", fixed, "resources", Map.of("subscribe", false, "listChanged", false)),
                "serverInfo",
                Map.of("name", McpService.NAME, "version", Build.CURRENT.version()),
                "instructions",
                service.instructions());
    }

    /** In a fixed order, since a client's prompt is cached only while its text stays the same. */
    private static Map<String, Object> describe(Tool tool) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", tool.name());
        fields.put("description", tool.description());
        fields.put("inputSchema", tool.inputSchema());
        fields.put("annotations", new TreeMap<>(tool.annotations()));
        Optional.ofNullable(tool.meta()).ifPresent(meta -> fields.put("_meta", meta));
        return fields;
    }

    @SuppressWarnings("unchecked") // The keys of a JSON object are strings.
    private Mono<Map<String, Object>> callTool(JsonRpc.JSONRPCRequest request, ObjLongConsumer<String> progress) {
        if (!(Messages.field(request.params(), "name") instanceof String name)) {
            throw malformed(request);
        }
        Tool tool = Tools.named(name).orElseThrow(() -> Messages.unknownTool(name));
        Object arguments = Messages.field(request.params(), "arguments");
        if (arguments != null && !(arguments instanceof Map)) {
            throw malformed(request);
        }
        return service.callTool(tool, (Map<String, Object>) arguments, progress);
    }

    private synchronized ClassicContent content() {
        content = content == null ? new ClassicContent(service) : content;
        return content;
    }

    private static JsonRpc.JSONRPCResponse refusal(JsonRpc.JSONRPCRequest request, Throwable failure) {
        if (failure instanceof CairnException known) {
            return Messages.error(request.id(), Messages.INTERNAL_ERROR, known.getMessage());
        }
        McpException refused = failure instanceof McpException known ? known : malformed(request);
        return JsonRpc.JSONRPCResponse.error(request.id(), refused.error());
    }

    private static McpException malformed(JsonRpc.JSONRPCRequest request) {
        return McpException.invalidParams("The params of %s are missing or malformed.".formatted(request.method()));
    }

    private static ObjLongConsumer<String> progress(
            JsonRpc.JSONRPCRequest request, FluxSink<JsonRpc.JSONRPCMessage> sink) {
        Object token = Messages.meta(request, "progressToken");
        return (message, progress) -> {
            if (token != null) {
                sink.next(new JsonRpc.JSONRPCNotification(
                        "notifications/progress",
                        Map.of("progressToken", token, "progress", progress, "message", message)));
            }
        };
    }
}
