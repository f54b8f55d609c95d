package dev.cairn.model.chat;

import static dev.cairn.model.chat.FaultyChatServer.KEY;
import static dev.cairn.model.chat.FaultyChatServer.config;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Finding;
import dev.cairn.core.Json;
import dev.cairn.model.provider.ProviderFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A request follows what its server says, whatever that server's name. */
class DialectTest {
    private static final ChatPrompt PROMPT = ChatPrompt.of("Be brief.", "Why?");
    private static final String NO_MAX_TOKENS =
            "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.";
    private static final String NO_TEMPERATURE =
            "Unsupported value: 'temperature' does not support 0 with this model. Only the default (1) value is supported.";

    @TempDir
    Path folder;

    private FaultyChatServer server;

    @BeforeEach
    void start() throws IOException {
        server = new FaultyChatServer().says("Because");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private void refuse(Predicate<JsonNode> applies, String message) {
        server.when(applies, 400, Json.write(Map.of("error", Map.of("message", message))));
    }

    private Chat chat(String provider) throws IOException {
        return server.chat(provider, config(folder, "{}"));
    }

    private static String ask(Chat chat, boolean streamed) throws ProviderFailure {
        return streamed
                ? chat.stream(PROMPT, Duration.ofSeconds(30), new Cancellation(), text -> {})
                : chat.complete(PROMPT, new Cancellation());
    }

    private List<String> sent(String pointer) {
        return server.requests.stream()
                .map(request -> request.at(pointer).asText())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void refusedParametersAreReplacedAndThatIsRemembered(boolean streamed) throws Exception {
        refuse(request -> request.has("max_tokens"), NO_MAX_TOKENS);
        refuse(request -> request.has("temperature"), NO_TEMPERATURE);

        assertThat(ask(chat("openai"), streamed)).isEqualTo("Because");
        assertThat(ask(chat("openai"), !streamed)).isEqualTo("Because");
        assertThat(sent("/max_completion_tokens")).containsExactly("", "4096", "4096", "4096");
        assertThat(sent("/temperature")).containsExactly("0.0", "0.0", "", "");
    }

    @Test
    void onlyWhatIsRefusedChangesAndOnlyForThatModel() throws Exception {
        refuse(
                request -> request.has("temperature")
                        && request.path("model").asText().equals(server.model),
                "invalid temperature: only 1 is allowed for this model");

        assertThat(chat("openai").diagnose(new Cancellation()).level()).isEqualTo(Finding.Level.OK);
        ask(server.chat("openai", server.model + "-other", config(folder, "{}")), false);
        assertThat(sent("/max_tokens")).containsExactly("16", "16", "1024");
        assertThat(sent("/temperature")).containsExactly("0.0", "", "0.0");
    }

    @Test
    void theDoctorCutsAModelShortEvenWhileItThinks() throws Exception {
        server.shows("{\"details\": {\"family\": \"gptoss\"}}");
        server.when(request -> request.at("/options/num_predict").asInt() < 100, 200, """
                {"model": "m", "message": {"role": "assistant", "content": "", "thinking": "We need"}, "done": true, "done_reason": "length"}
                """);

        assertThat(chat("ollama").diagnose(new Cancellation()).level()).isEqualTo(Finding.Level.OK);
        assertThat(ask(chat("ollama"), false)).isEqualTo("Because");
        assertThat(sent("/options/num_predict")).containsExactly("16", "4096");
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "\"\""})
    void theDoctorTakesAReplyThatEndsBeforeItsText(String content) throws Exception {
        server.when(request -> true, 200, """
                {"choices": [{"message": {"role": "assistant", "content": %s, "reasoning_content": "We need"}, "finish_reason": "length"}]}
                """.formatted(content));

        assertThat(chat("openai").diagnose(new Cancellation()).level()).isEqualTo(Finding.Level.OK);
        assertThat(sent("/max_tokens")).containsExactly("16");
    }

    @Test
    void theDoctorLeavesRoomToAModelThatFailsAtItsLimit() throws Exception {
        refuse(request -> request.has("max_tokens"), NO_MAX_TOKENS);

        assertThat(chat("openai").diagnose(new Cancellation()).level()).isEqualTo(Finding.Level.OK);
        assertThat(sent("/max_completion_tokens")).containsExactly("", "4096");
    }

    @Test
    void aSchemaOutlivesARefusalOfSomethingElse() throws Exception {
        refuse(request -> request.has("max_tokens"), NO_MAX_TOKENS);

        chat("openai").complete(PROMPT.withSchema("{\"type\": \"object\"}"), new Cancellation());

        assertThat(sent("/response_format/type")).containsExactly("json_schema", "json_schema");
    }

    @Test
    void aRefusedStreamAndSystemMessageAreDoneWithout() throws Exception {
        refuse(
                request -> request.path("stream").asBoolean(),
                "Your organization must be verified to stream this model.");
        refuse(request -> request.path("messages").size() > 1, "System role not supported");

        assertThat(ask(chat("openai"), true)).isEqualTo("Because");
        assertThat(server.prompt(2)).isEqualTo("Be brief.\n\nWhy?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            openai | 3 | max_completion_tokens and temperature are both wrong
            openai | 1 | 'max_tokens' or 'max_completion_tokens' is too large: 1024
            openai | 1 | The prompt was filtered
            ollama | 3 | invalid think value
            """)
    void refusalsThatGoOnEndWithTheServersMessageAndTeachNothing(String provider, int requests, String message) {
        refuse(request -> true, message);

        for (int call = 0; call < 2; call++) {
            assertThatThrownBy(() -> ask(chat(provider), true)).hasMessageContaining("HTTP 400 (" + message + ")");
        }
        assertThat(server.requests).hasSize(2 * requests);
        assertThat(server.requests.get(requests)).isEqualTo(server.requests.get(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"thinking": {"values": ["low", "medium", "high"]}} | low     | 4096
            {"thinking": {"values": ["high", "minimal"]}}       | minimal | 4096
            {"details": {"family": "gptoss"}}                   | low     | 4096
            {"thinking": {"values": [true]}}                    | false   | 4096
            {"thinking": {"values": [false, "low"]}}            | false   | 1024
            {"details": {"family": "qwen3"}}                    | false   | 1024
            <html>                                              | false   | 1024
            """)
    void ollamaIsAskedHowLittleAModelCanThink(String description, String think, String limit) throws Exception {
        server.shows(description);

        assertThat(ask(chat("ollama"), true)).isEqualTo("Because");
        assertThat(ask(chat("ollama"), false)).isEqualTo("Because");
        assertThat(sent("/think")).containsExactly(think, think);
        assertThat(sent("/options/num_predict")).containsOnly(limit);
    }

    @Test
    void whereOllamaDoesNotSayTheNameDecidesUntilALevelIsRefused() throws Exception {
        refuse(request -> request.path("think").isTextual(), "think value \"low\" is not supported for this model");
        Chat chat = server.chat("ollama", "gpt-oss:" + server.model, config(folder, "{}"));

        assertThat(ask(chat, true)).isEqualTo("Because");
        ask(chat, true);
        assertThat(sent("/think")).containsExactly("low", "false", "false");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aModelThatSpendsItsReplyOnThinkingIsAskedAgainAtALevel(boolean streamed) throws Exception {
        server.when(request -> request.path("think").isBoolean(), 200, """
                {"model": "m", "message": {"role": "assistant", "content": "", "thinking": "We need"}, "done": true, "done_reason": "length"}
                """);

        assertThat(ask(chat("ollama"), streamed)).isEqualTo("Because");
        ask(chat("ollama"), streamed);
        assertThat(sent("/think")).containsExactly("false", "low", "low");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            openai | <html>Sign in</html>
            ollama | <html>Sign in</html>
            openai | {"choices": [{"mess
            ollama | {"message": {"cont
            openai | {"choices": 7}
            openai | {}
            openai | ''
            ollama | ''
            """)
    void anUnreadableReplyIsAnErrorThatIsNotRetried(String provider, String body) {
        server.when(request -> true, 200, body);

        assertThatThrownBy(() -> ask(chat(provider), false)).hasMessageContainingAll("cannot be read", "CAIRN_LLM_URL");
        assertThat(server.requests).hasSize(1);
        assertThatThrownBy(() -> ask(chat(provider), true)).hasMessageContaining("cannot be read");
        assertThat(sent("/stream")).containsExactly("false", "true", "false");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"error": "the runner ran out of memory"} | the runner ran out of memory
            ''                                        | it is incomplete
            """)
    void anOllamaStreamThatBreaksOffFailsWithTheCause(String lastLine, String cause) {
        server.when(request -> true, 200, "{\"message\": {\"content\": \"Half an\"}, \"done\": false}\n" + lastLine);

        assertThatThrownBy(() -> ask(chat("ollama"), true)).hasMessageContaining(cause);
        assertThat(server.requests).hasSize(1);
    }

    @Test
    void aRefusedKeyIsExplainedWithoutAnyPartOfIt() {
        String hint = KEY.substring(0, 5) + "..." + KEY.substring(KEY.length() - 4);
        server.when(request -> true, 403, "{\"error\": {\"message\": \"Key " + hint + " has no access to it\"}}");

        assertThatThrownBy(() -> ask(chat("openai"), false)).hasMessageContaining("Key [masked] has no access to it");
    }
}
