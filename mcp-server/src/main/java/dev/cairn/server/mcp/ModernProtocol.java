package dev.cairn.server.mcp;

import dev.cairn.api.CairnException;
import dev.cairn.server.runtime.Build;
import dev.cairn.server.tools.PromptTemplate;
import dev.cairn.server.tools.Resource;
import dev.cairn.server.tools.Tool;
import dev.cairn.server.tools.Tools;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.server.McpAsyncResponse;
import io.modelcontextprotocol.modern.server.McpHeaders;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import io.modelcontextprotocol.modern.server.feature.McpAsyncPrompt;
import io.modelcontextprotocol.modern.server.feature.McpAsyncPromptRepository;
import io.modelcontextprotocol.modern.server.feature.McpAsyncResource;
import io.modelcontextprotocol.modern.server.feature.McpAsyncResourceRepository;
import io.modelcontextprotocol.modern.server.feature.McpAsyncTool;
import io.modelcontextprotocol.modern.server.feature.McpAsyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.PromptsFeature;
import io.modelcontextprotocol.modern.server.feature.PromptsPage;
import io.modelcontextprotocol.modern.server.feature.ResourceTemplatesPage;
import io.modelcontextprotocol.modern.server.feature.ResourcesFeature;
import io.modelcontextprotocol.modern.server.feature.ResourcesPage;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Revision 2026-07-28, which has no handshake, on the SDK's server for it. */
final class ModernProtocol {
    private static final McpSchema.CacheScope PRIVATE = McpSchema.CacheScope.PRIVATE;
    private static final McpTransportContext NO_HEADERS =
            McpTransportContext.create(Map.of(McpHeaders.TRANSPORT_CONTEXT_KEY, McpHeaders.NOT_MIRRORED));

    private final McpService service;
    private final McpServer server;

    ModernProtocol(McpService service) {
        this.service = service;
        this.server = McpServer.builder()
                .serverInfo(McpSchema.Implementation.builder(McpService.NAME, Build.CURRENT.version())
                        .build())
                .instructions(service.instructions())
                .jsonMapper(McpService.JSON)
                .feature(ToolsFeature.ofAsync(new ToolRepository(), McpService.JSON, McpService.UNCHECKED, 0, PRIVATE))
                .feature(ResourcesFeature.ofAsync(new ResourceRepository(), McpService.JSON, 0, PRIVATE))
                .feature(PromptsFeature.ofAsync(new PromptRepository(), McpService.JSON, 0, PRIVATE))
                .build();
    }

    McpServer server() {
        return server;
    }

    /** Any progress notifications, and then the response, for a transport without headers. */
    Flux<JsonRpc.JSONRPCMessage> answer(JsonRpc.JSONRPCRequest request) {
        return server.handle(NO_HEADERS, request).flatMapMany(response -> {
            if (response instanceof McpTransportResponse.Streaming stream) {
                return stream.messages();
            }
            return Mono.just(
                    response instanceof McpTransportResponse.Result result
                            ? result.response()
                            : ((McpTransportResponse.Error) response).response());
        });
    }

    private static McpSchema.Tool describe(Tool tool) {
        return McpSchema.Tool.builder(tool.name(), tool.inputSchema())
                .description(tool.description())
                .annotations(McpService.JSON.convertValue(tool.annotations(), McpSchema.ToolAnnotations.class))
                .meta(tool.meta())
                .build();
    }

    private static McpSchema.Prompt describe(PromptTemplate prompt) {
        return McpSchema.Prompt.builder(prompt.promptName())
                .description(prompt.description())
                .arguments(List.of(McpSchema.PromptArgument.builder(prompt.argument())
                        .description(prompt.argumentDescription())
                        .required(prompt.needsArgument())
                        .build()))
                .build();
    }

    private static <T> Mono<T> bind(Mono<Map<String, Object>> result, Class<? extends T> type) {
        return result.<T>map(fields -> {
                    Map<String, Object> complete = new HashMap<>(fields);
                    complete.putAll(Map.of("resultType", "complete", "ttlMs", 0, "cacheScope", PRIVATE));
                    return McpService.JSON.convertValue(complete, type);
                })
                .onErrorMap(
                        CairnException.class,
                        failure -> new McpException(
                                McpService.isCallersFault(failure) ? Messages.INVALID_PARAMS : Messages.INTERNAL_ERROR,
                                failure.getMessage()));
    }

    private final class ToolRepository implements McpAsyncToolRepository {

        @Override
        public Mono<ToolsPage> list(McpRequestContext context, @Nullable String cursor) {
            return Mono.just(ToolsPage.of(
                    Tools.ALL.stream().map(ModernProtocol::describe).toList()));
        }

        @Override
        public Mono<McpAsyncTool> find(McpRequestContext context, String name) {
            return Mono.fromSupplier(() -> Tools.named(name).orElseThrow(() -> Messages.unknownTool(name)))
                    .map(tool -> McpAsyncTool.of(describe(tool), (ignored, request) -> Mono.just(call(tool, request))));
        }

        /** Always a stream, because over HTTP a client cancels by closing it. */
        private McpAsyncResponse<McpSchema.CallToolOutcome> call(Tool tool, McpSchema.CallToolRequest request) {
            return McpAsyncResponse.streaming(notifier -> bind(
                    service.callTool(
                            tool,
                            request.arguments(),
                            (message, progress) -> notifier.progress((double) progress, null, message)
                                    .subscribe()),
                    McpSchema.CallToolResult.class));
        }
    }

    private final class ResourceRepository implements McpAsyncResourceRepository {
        @Override
        public Mono<ResourcesPage> list(McpRequestContext context, @Nullable String cursor) {
            Stream<Resource> fixed = Stream.of(Resource.values()).filter(resource -> !resource.isTemplate());
            return Mono.just(ResourcesPage.of(
                    fixed.map(resource -> McpSchema.Resource.builder(resource.template(), resource.resourceName())
                                    .description(resource.description())
                                    .mimeType(resource.mimeType())
                                    .build())
                            .toList()));
        }

        @Override
        public Mono<ResourceTemplatesPage> listTemplates(McpRequestContext context, @Nullable String cursor) {
            Stream<Resource> templates = Stream.of(Resource.values()).filter(Resource::isTemplate);
            return Mono.just(ResourceTemplatesPage.of(templates
                    .map(resource -> McpSchema.ResourceTemplate.builder(resource.template(), resource.resourceName())
                            .description(resource.description())
                            .mimeType(resource.mimeType())
                            .build())
                    .toList()));
        }

        @Override
        public Mono<McpAsyncResource> find(McpRequestContext context, String uri) {
            return Mono.justOrEmpty(Resource.at(uri))
                    .map(resource -> McpAsyncResource.of(
                            (ignored, request) -> ModernProtocol.<McpSchema.ReadResourceOutcome>bind(
                                            service.readResource(resource, uri), McpSchema.ReadResourceResult.class)
                                    .map(McpAsyncResponse::result)));
        }
    }

    private final class PromptRepository implements McpAsyncPromptRepository {
        @Override
        public Mono<PromptsPage> list(McpRequestContext context, @Nullable String cursor) {
            return Mono.just(PromptsPage.of(Stream.of(PromptTemplate.values())
                    .map(ModernProtocol::describe)
                    .toList()));
        }

        @Override
        public Mono<McpAsyncPrompt> find(McpRequestContext context, String name) {
            return Flux.just(PromptTemplate.values())
                    .filter(prompt -> prompt.promptName().equals(name))
                    .next()
                    .map(prompt -> McpAsyncPrompt.of(
                            describe(prompt),
                            (ignored, request) -> ModernProtocol.<McpSchema.GetPromptOutcome>bind(
                                            service.getPrompt(prompt, request.arguments()),
                                            McpSchema.GetPromptResult.class)
                                    .map(McpAsyncResponse::result)));
        }
    }
}
