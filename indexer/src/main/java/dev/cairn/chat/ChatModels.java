package dev.cairn.chat;

import dev.cairn.providers.Endpoint;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.StreamingChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ChatRequestParameters;
import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.request.ResponseFormatType;
import dev.langchain4j.model.chat.request.json.JsonRawSchema;
import dev.langchain4j.model.chat.request.json.JsonSchema;
import dev.langchain4j.model.ollama.OllamaChatModel;
import dev.langchain4j.model.ollama.OllamaChatRequestParameters;
import dev.langchain4j.model.ollama.OllamaStreamingChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.openai.OpenAiChatRequestParameters;
import dev.langchain4j.model.openai.OpenAiStreamingChatModel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** LangChain4j's clients for one endpoint. Each owns an HTTP client and its threads, so they are made once and shared. */
record ChatModels(ChatModel whole, StreamingChatModel streaming) {
    /** OpenAI's own reasoning models count their hidden reasoning against the reply's limit. */
    private static final int ROOM_FOR_REASONING = 4;

    static ChatModels of(Endpoint endpoint, ChatSettings settings, Map<String, String> variables) {
        String url = endpoint.url().toString();
        Duration background = Duration.ofSeconds(settings.backgroundTimeoutSeconds());
        Duration interactive = Duration.ofSeconds(settings.timeoutSeconds() + 1L);
        if (endpoint.provider().equals(Endpoint.OLLAMA)) {
            // Ollama cuts a prompt at 4,096 tokens unless it is told more, and lets a model think unless it is told not
            // to.
            ChatRequestParameters parameters = OllamaChatRequestParameters.builder()
                    .modelName(endpoint.model())
                    .temperature(0.0)
                    .maxOutputTokens(settings.replyTokens())
                    .numCtx(settings.contextTokens())
                    .think(false)
                    .build();
            return new ChatModels(
                    OllamaChatModel.builder()
                            .httpClientBuilder(endpoint.httpClient(variables))
                            .baseUrl(url)
                            .customHeaders(endpoint.headers())
                            .defaultRequestParameters(parameters)
                            .timeout(background)
                            .maxRetries(0)
                            .build(),
                    OllamaStreamingChatModel.builder()
                            .httpClientBuilder(endpoint.httpClient(variables))
                            .baseUrl(url)
                            .customHeaders(endpoint.headers())
                            .defaultRequestParameters(parameters)
                            .timeout(interactive)
                            .returnThinking(true)
                            .build());
        }
        ChatRequestParameters parameters = openAiParameters(endpoint, settings);
        return new ChatModels(
                OpenAiChatModel.builder()
                        .httpClientBuilder(endpoint.httpClient(variables))
                        .baseUrl(url)
                        .customHeaders(endpoint.headers())
                        .defaultRequestParameters(parameters)
                        .timeout(background)
                        .maxRetries(0)
                        .build(),
                OpenAiStreamingChatModel.builder()
                        .httpClientBuilder(endpoint.httpClient(variables))
                        .baseUrl(url)
                        .customHeaders(endpoint.headers())
                        .defaultRequestParameters(parameters)
                        .timeout(interactive)
                        .returnThinking(true)
                        .build());
    }

    static ChatRequest request(ChatPrompt prompt) {
        List<Content> contents = new ArrayList<>(List.of(TextContent.from(prompt.user())));
        prompt.images()
                .forEach(jpeg ->
                        contents.add(ImageContent.from(Base64.getEncoder().encodeToString(jpeg), "image/jpeg")));
        List<ChatMessage> messages = prompt.system().isBlank()
                ? List.of(UserMessage.from(contents))
                : List.of(SystemMessage.from(prompt.system()), UserMessage.from(contents));
        ChatRequest.Builder request = ChatRequest.builder().messages(messages);
        if (prompt.schema() != null) {
            JsonSchema schema = JsonSchema.builder()
                    .name("reply")
                    .rootElement(JsonRawSchema.from(prompt.schema()))
                    .build();
            request.responseFormat(ResponseFormat.builder()
                    .type(ResponseFormatType.JSON)
                    .jsonSchema(schema)
                    .build());
        }
        return request.build();
    }

    /** OpenAI's newer models refuse {@code max_tokens} and a temperature; many compatible servers know nothing else. */
    private static ChatRequestParameters openAiParameters(Endpoint endpoint, ChatSettings settings) {
        OpenAiChatRequestParameters.Builder parameters =
                OpenAiChatRequestParameters.builder().modelName(endpoint.model());
        String host = endpoint.url().getHost();
        return host.equals("api.openai.com") || host.endsWith(".openai.azure.com")
                ? parameters
                        .maxCompletionTokens(settings.replyTokens() * ROOM_FOR_REASONING)
                        .build()
                : parameters
                        .maxOutputTokens(settings.replyTokens())
                        .temperature(0.0)
                        .build();
    }
}
