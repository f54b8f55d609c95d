package dev.cairn.server.mcp;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.server.tools.PromptTemplate;
import dev.cairn.server.tools.Resource;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.AsyncPromptSpecification;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.AsyncResourceSpecification;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.AsyncResourceTemplateSpecification;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import io.modelcontextprotocol.util.DefaultMcpUriTemplateManager;
import io.modelcontextprotocol.util.McpUriTemplateManager;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** The resources and prompts of {@link ClassicProtocol}, and its other rare requests, on the SDK's stateless server. */
final class ClassicContent {
    private static final int RESOURCE_NOT_FOUND = -32002;

    private final McpService service;
    private final McpStatelessServerHandler handler;

    ClassicContent(McpService service) {
        this.service = service;
        HandlerSlot slot = new HandlerSlot();
        McpServer.async(slot)
                .capabilities(McpSchema.ServerCapabilities.builder()
                        .resources(false, false)
                        .prompts(false)
                        .build())
                .jsonMapper(McpService.JSON)
                .jsonSchemaValidator(McpService.UNCHECKED)
                .uriTemplateManagerFactory(ClassicContent::matcher)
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

    /** Throws, instead of answering, when the SDK cannot bind the request's parameters. */
    Mono<JsonRpc.JSONRPCResponse> respond(JsonRpc.JSONRPCRequest request) {
        return handler.handleRequest(
                        McpTransportContext.EMPTY,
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
            return ClassicProtocol.VERSIONS;
        }

        @Override
        public Mono<Void> closeGracefully() {
            return Mono.empty();
        }
    }
}
