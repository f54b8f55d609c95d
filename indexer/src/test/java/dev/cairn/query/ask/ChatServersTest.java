package dev.cairn.query.ask;

import static dev.cairn.model.chat.FaultyChatServer.config;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.api.AskRequest;
import dev.cairn.api.AskResult;
import dev.cairn.api.Call;
import dev.cairn.api.Cancellation;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.StatusResult;
import dev.cairn.catalog.Catalog;
import dev.cairn.core.WriteGate;
import dev.cairn.model.chat.Chat;
import dev.cairn.model.chat.ChatPrompt;
import dev.cairn.projection.entities.Purposes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs against the real servers that .ci/steps/providers.sh starts. The model is tiny, so its prose is not judged. */
@Tag("wide")
class ChatServersTest {
    private static final String DESIGN =
            "# Storage\n\nLighthouse stores invoices in PostgreSQL. Lighthouse uses Redis as a cache for sessions.\n";

    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(strings = {"ollama", "openai"})
    void answersAQuestion(String provider) {
        try (TestEngine engine = start(provider, "{\"extract\": \"never\"}", 60)) {
            engine.settle();
            StringBuilder streamed = new StringBuilder();

            AskResult result = engine.session()
                    .ask(AskRequest.of("Where does Lighthouse store invoices?"), Call.plain(), streamed::append)
                    .result();

            assertThat(result.reason()).isNull();
            assertThat(result.generated()).isTrue();
            assertThat(result.answer()).isNotBlank().isEqualTo(streamed.toString());
            assertThat(result.sources().get(0).path()).isEqualTo("design.md");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ollama", "openai"})
    void extractsEntitiesAndWritesPurposes(String provider) {
        try (TestEngine engine = start(provider, "{\"purposes\": true}", 1_024)) {
            StatusResult.Folder folder = engine.settle();

            assertThat(folder.problems()).isEmpty();
            // Which of the passage's nouns it picks differs between processors.
            assertThat(engine.graph("design.md", GraphRequest.Relation.ENTITIES).entities())
                    .filteredOn(entity -> entity.description() != null)
                    .anySatisfy(entity -> assertThat(DESIGN).containsIgnoringCase(entity.name()));
            try (Catalog catalog = new Catalog(engine.stores(), WriteGate.OPEN)) {
                Map<Long, String> purposes = catalog.query(
                        reader -> Purposes.of(reader, reader.file("sum.py").orElseThrow()));
                assertThat(purposes).hasSize(1);
            }
        }
    }

    @Test
    void aModelThatOllamaLacksIsNamedWithItsRemedy() throws IOException {
        assertThat(ollama("absent").diagnose(new Cancellation()).detail()).contains("ollama pull absent");
    }

    @Test
    void aModelWhoseLevelOfThinkingOllamaRefusesStillAnswers() throws Exception {
        assertThat(ollama("gpt-oss-in-name-only").complete(ChatPrompt.of("", "Name a colour."), new Cancellation()))
                .isNotBlank();
    }

    private Chat ollama(String model) throws IOException {
        Map<String, String> variables = new HashMap<>(variables("ollama"));
        variables.put("CAIRN_LLM_MODEL", model);
        return Chat.of(config(scratch, "{'llm': {'contextTokens': 4096, 'answerTokens': 16}}"), variables)
                .orElseThrow();
    }

    private TestEngine start(String provider, String entities, int answerTokens) {
        return new TestEngine(scratch)
                .config("{\"llm\": {\"contextTokens\": 4096, \"answerTokens\": %d}, \"entities\": %s}"
                        .formatted(answerTokens, entities))
                .write("design.md", DESIGN)
                .write("sum.py", "def total(prices):\n    result = sum(prices)\n    return round(result, 2)\n")
                .start(variables(provider));
    }

    private static Map<String, String> variables(String provider) {
        return Map.of(
                "CAIRN_LLM_PROVIDER", provider,
                "CAIRN_LLM_URL",
                        variable(provider.equals("ollama") ? "CAIRN_TEST_OLLAMA_URL" : "CAIRN_TEST_LLAMA_CHAT_URL"),
                "CAIRN_LLM_MODEL", variable("CAIRN_TEST_OLLAMA_CHAT_MODEL"));
    }

    private static String variable(String name) {
        return Objects.requireNonNull(System.getenv(name), name + " is not set");
    }
}
