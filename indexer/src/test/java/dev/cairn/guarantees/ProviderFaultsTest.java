package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.cairn.TestEngine;
import dev.cairn.api.Call;
import dev.cairn.api.FolderState;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.StatusResult;
import dev.cairn.model.embed.StandInEmbeddingServer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a user sees while the embedding provider misbehaves. */
class ProviderFaultsTest {
    private static final String CART =
            "class Cart {\n    int addUpPrices() { return 1; }\n\n    void poisoned() {}\n}\n";

    @TempDir
    Path scratch;

    @Test
    void wordsAnswerWhileTheProviderNeverDoes() throws IOException {
        try (StandInEmbeddingServer provider = new StandInEmbeddingServer();
                TestEngine engine = new TestEngine(scratch)) {
            provider.status = texts -> StandInEmbeddingServer.SILENT;
            engine.write("Cart.java", CART).start(provider.variables("ollama", ""));

            Reply<SearchResult> reply = engine.session().search(SearchRequest.of("add up prices"), Call.plain());

            assertThat(reply.result().results().get(0).symbol()).isEqualTo("Cart.addUpPrices");
            assertThat(reply.notes()).anyMatch(note -> note.startsWith("Searched by words alone"));
            assertThat(engine.status())
                    .extracting(StatusResult.Folder::state, StatusResult.Folder::searchable)
                    .containsExactly(FolderState.INDEXING, true);
        }
    }

    @Test
    void statusNamesABusyProviderUntilItRecoversAndListsWhatItRefuses() throws IOException {
        try (StandInEmbeddingServer provider = new StandInEmbeddingServer();
                TestEngine engine = new TestEngine(scratch)) {
            provider.status = texts -> 429;
            engine.write("Cart.java", CART).start(provider.variables("openai", "made-up-key"));

            await().atMost(Duration.ofMinutes(1))
                    .until(() -> !engine.status().problems().isEmpty());
            assertThat(engine.status().state()).isEqualTo(FolderState.INDEXING);
            assertThat(engine.status().problems().toString()).contains("429").doesNotContain("made-up-key");

            provider.status = texts -> texts.stream().anyMatch(text -> text.contains(": poisoned")) ? 400 : 200;

            assertThat(engine.settle().state()).isEqualTo(FolderState.PARTIAL);
            assertThat(engine.status().problems()).singleElement().asString().contains("Cart.java", "line 4");
            assertThat(engine.search("add up prices").results().get(0).matched())
                    .contains("meaning");
        }
    }

    @Test
    void aProviderThatStaysDownLeavesTheFolderPartialAndUnpublishedUntilItIsBack() throws IOException {
        try (StandInEmbeddingServer provider = new StandInEmbeddingServer();
                TestEngine engine = new TestEngine(scratch)) {
            provider.status = texts -> 503;
            engine.write("Cart.java", CART).start(provider.variables("openai", "made-up-key"));

            assertThat(engine.settle().state()).isEqualTo(FolderState.PARTIAL);
            assertThatThrownBy(() -> engine.session().export(engine.root, scratch, false, Call.plain()))
                    .hasMessageContainingAll("cannot be completed", "503");

            provider.status = texts -> 200;

            TestEngine.await().until(() -> engine.status().state() == FolderState.COMPLETE);
            assertThat(engine.search("add up prices").results().get(0).matched())
                    .contains("meaning");
        }
    }
}
