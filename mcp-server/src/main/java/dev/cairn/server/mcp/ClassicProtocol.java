package dev.cairn.server.mcp;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.server.runtime.Build;
import dev.cairn.server.tools.PromptTemplate;
import dev.cairn.server.tools.Resource;
import dev.cairn.server.tools.Tool;
import dev.cairn.server.tools.Tools;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.AsyncPromptSpecification;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.AsyncResourceSpecification;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.AsyncResourceTemplateSpecification;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.AsyncToolSpecification;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import io.modelcontextprotocol.util.DefaultMcpUriTemplateManager;
import io.modelcontextprotocol.util.McpUriTemplateManager;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;
import reactor.core.publisher.Mono;

/**
 * The revisions that begin with a handshake, on the SDK's stateless server. The SDK's own transports for them ignore
 * cancellation and end at a malformed line, so ours hand it one request at a time.
 */
final class ClassicProtocol {
    static final List<String> VERSIONS = List.of("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25");

    private static final String PROGRESS = "cairn.progress";
    private static final int RESOURCE_NOT_FOUND = -32002;

    private final McpService service;
    private final McpStatelessServerHandler handler;

    /** How a handler reaches the caller before its result. */
    private record ProgressSink(ObjLongConsumer<String> progress) {}

    ClassicProtocol(McpService service) {
        this.service = service;
        HandlerSlot slot = new HandlerSlot();
        McpServer.async(slot)
                .serverInfo(McpService.NAME, Build.CURRENT.version())
                .instructions(service.instructions())
                .capabilities(McpSchema.ServerCapabilities.builder()
                        .tools(false)
                        .resources(false, false)
                        .prompts(false)
                        .build())
                .jsonMapper(McpService.JSON)
                .jsonSchemaValidator(McpService.UNCHECKED)
                .validateToolInputs(false)
                .uriTemplateManagerFactory(ClassicProtocol::matcher)
                .tools(Tools.ALL.stream().map(this::tool).toList())
                .resources(Stream.of(Resource.values())
                        .filter(resource -> !resource.isTemplate())
                        .map(this::resource)
                        .toList())
                .resourceTemplates(Stream.of(Resource.values())
                        .filter(Resource::isTemplate)
                        .map(this::template)
                        .toList())
                .prompts(Stream.of(PromptTemplate.values()).map(this::prompt).toList())
                .build();
        this.handler = Objects.requireNonNull(slot.handler);
    }

    /** Any progress notifications, and then the response. */
    Flux<JsonRpc.JSONRPCMessage> answer(JsonRpc.JSONRPCRequest request) {
        return Flux.create(sink -> sink.onDispose(Mono.defer(() -> respond(request, progressSink(request, sink)))
                .onErrorResume(failure -> Mono.just(refusal(request, failure)))
                .subscribe(response -> sink.next(response).complete())));
    }

    private Mono<JsonRpc.JSONRPCResponse> respond(JsonRpc.JSONRPCRequest request, ProgressSink progressSink) {
        if (request.method().equals("tools/call")
                && Messages.field(request.params(), "name") instanceof String name
                && Tools.named(name).isEmpty()) {
            throw Messages.unknownTool(name);
        }
        return handler.handleRequest(
                        McpTransportContext.create(Map.of(PROGRESS, progressSink)),
                        new McpSchema.JSONRPCRequest(request.method(), request.id(), request.params()))
                .map(response -> response.error() == null
                        ? JsonRpc.JSONRPCResponse.result(request.id(), response.result())
                        : JsonRpc.JSONRPCResponse.error(
                                request.id(),
                                new JsonRpc.JSONRPCResponse.JSONRPCError(
                                        response.error().code(),
                                        response.error().message(),
                                        response.error().data())));
    }

    /** The SDK throws, instead of answering, when it cannot bind a request's parameters. */
    private static JsonRpc.JSONRPCResponse refusal(JsonRpc.JSONRPCRequest request, Throwable failure) {
        return failure instanceof McpException known
                ? JsonRpc.JSONRPCResponse.error(request.id(), known.error())
                : Messages.error(
                        request.id(),
                        Messages.INVALID_PARAMS,
                        "The params of %s are missing or malformed.".formatted(request.method()));
    }

    private static ProgressSink progressSink(JsonRpc.JSONRPCRequest request, FluxSink<JsonRpc.JSONRPCMessage> sink) {
        Object token = Messages.meta(request, "progressToken");
        return new ProgressSink((message, progress) -> {
            if (token != null) {
                sink.next(new JsonRpc.JSONRPCNotification(
                        "notifications/progress",
                        Map.of("progressToken", token, "progress", progress, "message", message)));
            }
        });
    }

    private AsyncToolSpecification tool(Tool tool) {
        return new AsyncToolSpecification(
                McpSchema.Tool.builder(tool.name(), tool.inputSchema())
                        .description(tool.description())
                        .annotations(McpService.JSON.convertValue(tool.annotations(), McpSchema.ToolAnnotations.class))
                        .meta(tool.meta())
                        .build(),
                (context, request) -> bind(
                        service.callTool(tool, request.arguments(), ((ProgressSink) context.get(PROGRESS)).progress()),
                        McpSchema.CallToolResult.class));
    }

    private AsyncResourceSpecification resource(Resource resource) {
        return new AsyncResourceSpecification(
                McpSchema.Resource.builder(resource.template(), resource.resourceName())
                        .description(resource.description())
                        .mimeType(resource.mimeType())
                        .build(),
                (context, request) ->
                        bind(service.readResource(resource, request.uri()), McpSchema.ReadResourceResult.class));
    }

    private AsyncResourceTemplateSpecification template(Resource resource) {
        return new AsyncResourceTemplateSpecification(
                McpSchema.ResourceTemplate.builder(resource.template(), resource.resourceName())
                        .description(resource.description())
                        .mimeType(resource.mimeType())
                        .build(),
                (context, request) ->
                        bind(service.readResource(resource, request.uri()), McpSchema.ReadResourceResult.class));
    }

    private AsyncPromptSpecification prompt(PromptTemplate prompt) {
        return new AsyncPromptSpecification(
                McpSchema.Prompt.builder(prompt.promptName())
                        .description(prompt.description())
                        .arguments(List.of(McpSchema.PromptArgument.builder(prompt.argument())
                                .description(prompt.argumentDescription())
                                .required(prompt.needsArgument())
                                .build()))
                        .build(),
                (context, request) ->
                        bind(service.getPrompt(prompt, request.arguments()), McpSchema.GetPromptResult.class));
    }

    private static <T> Mono<T> bind(Mono<Map<String, Object>> result, Class<T> type) {
        return result.map(fields -> McpService.JSON.convertValue(fields, type))
                .onErrorMap(
                        CairnException.class,
                        failure -> McpError.builder(code(failure))
                                .message(failure.getMessage())
                                .build());
    }

    private static int code(CairnException failure) {
        if (failure.code() == ErrorCode.NOT_FOUND) {
            return RESOURCE_NOT_FOUND;
        }
        return McpService.isCallersFault(failure) ? Messages.INVALID_PARAMS : Messages.INTERNAL_ERROR;
    }

    /** The SDK's own matcher lets no variable hold a slash. */
    private static McpUriTemplateManager matcher(String template) {
        return new DefaultMcpUriTemplateManager(template) {
            @Override
            public boolean matches(String uri) {
                return Resource.at(uri)
                        .filter(resource -> resource.template().equals(template))
                        .isPresent();
            }
        };
    }

    /** What the SDK plugs its handler into. */
    private static final class HandlerSlot implements McpStatelessServerTransport {
        private @Nullable McpStatelessServerHandler handler;

        @Override
        public void setMcpHandler(McpStatelessServerHandler handler) {
            this.handler = handler;
        }

        @Override
        public List<String> protocolVersions() {
            return VERSIONS;
        }

        @Override
        public Mono<Void> closeGracefully() {
            return Mono.empty();
        }
    }
}
