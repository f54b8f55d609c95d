package dev.cairn.model.chat;

import static dev.cairn.model.chat.FaultyChatServer.KEY;
import static dev.cairn.model.chat.FaultyChatServer.STALL;
import static dev.cairn.model.chat.FaultyChatServer.config;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.Cancellation;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.model.provider.Endpoint;
import dev.cairn.model.provider.ProviderFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChatTest {
    private static final ChatPrompt PROMPT = ChatPrompt.of("Be brief.", "Why?");

    @TempDir
    Path folder;

    private final List<String> seen = new ArrayList<>();
    private FaultyChatServer server;

    @BeforeEach
    void start() throws IOException {
        server = new FaultyChatServer();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ollama", "openai"})
    void retriesARateLimitAndAServerErrorOverPlainHttp11(String provider) throws Exception {
        server.fails(429).fails(500).says("Be", "cause 😀").fails(503).says("Again");

        assertThat(stream(chat(provider))).isEqualTo("Because 😀");
        assertThat(chat(provider).complete(PROMPT, new Cancellation())).isEqualTo("Again");
        assertThat(server.headers).hasSize(5).allSatisfy(sent -> {
            assertThat(sent.get("Authorization")).containsExactly("Bearer " + KEY);
            assertThat(sent.get("Upgrade")).isNull();
        });
    }

    @Test
    void tellsOllamaTheContextAndNotToThinkAndSendsImages() throws Exception {
        server.says("A cat.");
        server.chat("ollama", config(folder, "{'llm': {'contextTokens': 16000}}"))
                .complete(PROMPT.withImages(List.of(new byte[] {1, 2, 3})), new Cancellation());

        JsonNode request = server.requests.get(0);
        assertThat(request.at("/options/num_ctx").asInt()).isEqualTo(16_000);
        assertThat(request.at("/think").toString()).isEqualTo("false");
        assertThat(request.at("/messages/1/images/0").asText()).isEqualTo("AQID");
    }

    @ParameterizedTest
    @CsvSource({"ollama, 401", "openai, 400"})
    void aFailureNeverQuotesTheKey(String provider, int status) {
        server.fails(status);

        assertThatThrownBy(() -> stream(chat(provider)))
                .hasMessageContaining("HTTP " + status)
                .hasMessageNotContaining(KEY)
                .hasNoCause();
        assertThat(server.requests).hasSize(1);
    }

    @Test
    void aServerThatStallsInTheMiddleTimesOut() throws IOException {
        server.says("Half an ", STALL);

        // On a busy machine a short time-out can end before the first words are shown, which is not the middle.
        for (int seconds = 1; seen.isEmpty() && seconds <= 16; seconds *= 2) {
            Chat chat = server.chat("openai", config(folder, "{'llm': {'timeoutSeconds': %d}}".formatted(seconds)));
            assertThatThrownBy(() -> stream(chat)).hasMessageContaining("did not answer in time");
        }
        assertThat(seen).contains("Half an");
    }

    @Test
    void cancellingEndsTheWait() throws IOException {
        server.says("</think>Start", STALL);
        Chat chat = chat("ollama");
        Cancellation cancellation = new Cancellation();

        assertThatThrownBy(
                        () -> chat.stream(PROMPT, Duration.ofSeconds(30), cancellation, text -> cancellation.cancel()))
                .hasMessageContaining("cancelled");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<think>Perhaps", "Okay, the user wants", "Perhaps"})
    void reasoningIsDroppedAlsoWhileStreaming(String start) throws Exception {
        server.says(start, " this [2].</th", "ink>\n\nIt is", STALL, " so.");

        String answer = chat("openai").stream(PROMPT, Duration.ofSeconds(30), new Cancellation(), text -> {
            seen.add(text);
            if (!text.isEmpty()) {
                server.resume();
            }
        });

        assertThat(answer).isEqualTo("It is so.");
        assertThat(seen).isNotEmpty().allSatisfy(text -> assertThat(answer).startsWith(text));
    }

    @Test
    void anAnswerMayQuoteATagAndEndlessReasoningIsNoAnswer() {
        assertThat(Reasoning.drop("Text before `</think>` is dropped.")).startsWith("Text before");
        assertThat(Reasoning.drop("<think>On and on")).isEmpty();
        assertThat(Stream.of("<thi", "Okay, so", "Let m").map(Reasoning::startsLikeReasoning))
                .containsOnly(true);
        assertThat(Reasoning.startsLikeReasoning("Sockets are")).isFalse();
    }

    @Test
    void aServerThatCannotStreamOrTakeASchemaStillAnswers() throws Exception {
        server.cannotStream().says("Plain").says("Plain").fails(400).says("{}");

        assertThat(stream(chat("openai"))).isEqualTo("Plain");
        assertThat(chat("openai").complete(PROMPT.withSchema("{\"type\": \"object\"}"), new Cancellation()))
                .isEqualTo("{}");
        assertThat(server.requests)
                .extracting(request -> request.has("response_format"))
                .containsExactly(false, false, true, false);
    }

    @Test
    void variablesWinAndTheFilesKeyStaysWithTheFilesServer() throws IOException {
        ConfigFile file = config(
                folder, "{'llm': {'provider': 'openai', 'url': 'https://a.example/v1', 'model': 'm', 'apiKey': 'k'}}");

        assertThat(Chat.of(file, Map.of("CAIRN_LLM_MODEL", "n")).orElseThrow().endpoint())
                .extracting(Endpoint::model, Endpoint::apiKey)
                .containsExactly("n", "k");
        assertThat(Chat.of(file, Map.of("CAIRN_LLM_URL", "https://b.example/v1"))
                        .orElseThrow()
                        .endpoint()
                        .apiKey())
                .isEmpty();
        assertThat(Chat.of(config(folder, "{}"), Map.of("CAIRN_LLM_MODEL", " ")))
                .isEmpty();
        assertThatThrownBy(() -> Chat.of(config(folder, "{}"), Map.of("CAIRN_LLM_MODEL", "m")))
                .hasMessageContaining("CAIRN_LLM_PROVIDER");
        assertThatThrownBy(() -> Chat.check(config(folder, "{'llm': {'timeoutSeconds': 90}}")))
                .hasMessageContaining("llm.timeoutSeconds");
    }

    private Chat chat(String provider) throws IOException {
        return server.chat(provider, config(folder, "{}"));
    }

    private String stream(Chat chat) throws ProviderFailure {
        return chat.stream(PROMPT, Duration.ofSeconds(30), new Cancellation(), seen::add);
    }
}
