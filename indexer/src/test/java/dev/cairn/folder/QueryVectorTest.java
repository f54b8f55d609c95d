package dev.cairn.folder;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Floats;
import dev.cairn.TestEngine;
import dev.cairn.api.Call;
import dev.cairn.api.Confidence;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.model.embed.StandInEmbeddingServer;
import dev.cairn.projection.vectors.WordEmbedder;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QueryVectorTest {
    private static final String CART = "class Cart {\n    int addUpPrices() { return 1; }\n}\n";

    @TempDir
    Path scratch;

    @Test
    void aModelThatFindsAllTextsAlikeDoesNotMakeAnAbsentAnswerSure() throws IOException {
        try (StandInEmbeddingServer provider = new StandInEmbeddingServer();
                TestEngine engine = new TestEngine(scratch)) {
            WordEmbedder words = new WordEmbedder("words", 512);
            provider.model = text -> Floats.concat(words.embedQuery(text), new float[] {2});
            engine.write("Cart.java", CART).start(provider.variables("openai", ""));
            engine.settle();

            Reply<SearchResult> absent = search(engine, "render a cart wheel texture using vulkan shader pipelines");

            assertThat(absent.notes()).noneMatch(note -> note.startsWith("Searched by words alone"));
            assertThat(absent.result().confidence()).isEqualTo(Confidence.LOW);
            assertThat(engine.search("add up prices").confidence()).isEqualTo(Confidence.HIGH);
        }
    }

    @Test
    void wordsAnswerIfTheModelCannotBeMeasured() throws IOException {
        try (StandInEmbeddingServer provider = new StandInEmbeddingServer();
                TestEngine engine = new TestEngine(scratch)) {
            provider.status = texts -> texts.contains("log rolling") ? 400 : 200;
            engine.write("Cart.java", CART).start(provider.variables("openai", ""));
            engine.settle();

            Reply<SearchResult> reply = search(engine, "add up prices");

            assertThat(reply.result().results().get(0).symbol()).isEqualTo("Cart.addUpPrices");
            assertThat(reply.notes()).anyMatch(note -> note.startsWith("Searched by words alone"));
        }
    }

    private static Reply<SearchResult> search(TestEngine engine, String query) {
        return engine.session().search(SearchRequest.of(query), Call.plain());
    }
}
