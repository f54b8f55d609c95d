package dev.cairn.model.chat;

import dev.cairn.model.chat.Dialect.Need;
import dev.cairn.model.provider.Endpoint;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.StreamingChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.DefaultChatRequestParameters;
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
import org.jspecify.annotations.Nullable;

/** LangChain4j's clients for one endpoint. Each owns an HTTP client and its threads, so they are made once and shared. */
record ChatModels(ChatModel whole, StreamingChatModel streaming) {
    /** How many times the reply's limit a model gets whose reasoning counts against it. */
    private static final int ROOM_FOR_REASONING = 4;

    static ChatModels of(
            Endpoint endpoint, ChatSettings settings, Map<String, String> variables, @Nullable String thinkLevel) {
        String url = endpoint.url().toString();
        Duration background = Duration.ofSeconds(settings.backgroundTimeoutSeconds());
        Duration interactive = Duration.ofSeconds(settings.timeoutSeconds() + 1L);
        if (endpoint.provider().equals(Endpoint.OLLAMA)) {
            return new ChatModels(
                    OllamaChatModel.builder()
                            .httpClientBuilder(new OllamaHttpClient.Builder(endpoint.httpClient(variables), thinkLevel))
                            .baseUrl(url)
                            .customHeaders(endpoint.headers())
                            .modelName(endpoint.model())
                            .timeout(background)
                            .maxRetries(0)
                            .returnThinking(true)
                            .build(),
                    OllamaStreamingChatModel.builder()
                            .httpClientBuilder(new OllamaHttpClient.Builder(endpoint.httpClient(variables), thinkLevel))
                            .baseUrl(url)
                            .customHeaders(endpoint.headers())
                            .modelName(endpoint.model())
                            .timeout(interactive)
                            .returnThinking(true)
                            .build());
        }
        return new ChatModels(
                OpenAiChatModel.builder()
                        .httpClientBuilder(endpoint.httpClient(variables))
                        .baseUrl(url)
                        .customHeaders(endpoint.headers())
                        .modelName(endpoint.model())
                        .timeout(background)
                        .maxRetries(0)
                        .build(),
                OpenAiStreamingChatModel.builder()
                        .httpClientBuilder(endpoint.httpClient(variables))
                        .baseUrl(url)
                        .customHeaders(endpoint.headers())
                        .modelName(endpoint.model())
                        .timeout(interactive)
                        .returnThinking(true)
                        .build());
    }

    static ChatRequest request(ChatPrompt prompt, Endpoint endpoint, ChatSettings settings, Dialect dialect) {
        int limit = settings.replyTokens() * (dialect.has(Need.ROOM_TO_REASON) ? ROOM_FOR_REASONING : 1);
        int enough = Math.min(limit, prompt.enoughTokens());
        DefaultChatRequestParameters.Builder<?> parameters;
        if (endpoint.provider().equals(Endpoint.OLLAMA)) {
            // Unless it is told otherwise, Ollama cuts a prompt at 4,096 tokens and lets a model think.
            parameters = OllamaChatRequestParameters.builder()
                    .maxOutputTokens(enough)
                    .numCtx(settings.contextTokens())
                    .think(false);
        } else if (dialect.has(Need.MAX_COMPLETION_TOKENS)) {
            // These models fail at a limit that their reasoning reaches, where others cut the reply.
            parameters = OpenAiChatRequestParameters.builder().maxCompletionTokens(limit);
        } else {
            parameters = OpenAiChatRequestParameters.builder().maxOutputTokens(enough);
        }
        if (!dialect.has(Need.NO_TEMPERATURE)) {
            parameters.temperature(0.0);
        }
        if (prompt.schema() != null) {
            JsonSchema schema = JsonSchema.builder()
                    .name("reply")
                    .rootElement(JsonRawSchema.from(prompt.schema()))
                    .build();
            parameters.responseFormat(ResponseFormat.builder()
                    .type(ResponseFormatType.JSON)
                    .jsonSchema(schema)
                    .build());
        }
        return ChatRequest.builder()
                .messages(messages(prompt, dialect))
                .parameters(parameters.build())
                .build();
    }

    private static List<ChatMessage> messages(ChatPrompt prompt, Dialect dialect) {
        boolean apart = !prompt.system().isBlank() && !dialect.has(Need.NO_SYSTEM_MESSAGE);
        String text = apart || prompt.system().isBlank() ? prompt.user() : prompt.system() + "\n\n" + prompt.user();
        List<Content> contents = new ArrayList<>(List.of(TextContent.from(text)));
        prompt.images()
                .forEach(jpeg ->
                        contents.add(ImageContent.from(Base64.getEncoder().encodeToString(jpeg), "image/jpeg")));
        return apart
                ? List.of(SystemMessage.from(prompt.system()), UserMessage.from(contents))
                : List.of(UserMessage.from(contents));
    }
}
