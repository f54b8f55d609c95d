package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.api.FolderState;
import dev.cairn.model.embed.StandInEmbeddingServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IdleFolderTest {
    private StandInEmbeddingServer embedder;
    private TestEngine project;

    @BeforeEach
    void start(@TempDir Path scratch) throws IOException {
        embedder = new StandInEmbeddingServer();
        project = Shop.in(new TestEngine(scratch)).commitAll().start(embedder.variables("ollama", ""));
        project.settle();
    }

    @AfterEach
    void stop() {
        project.close();
        embedder.close();
    }

    @Test
    void aFolderThatReleasedItsMemoryAnswersAsBeforeAndFollowsEdits() {
        List<String> before = ranking();
        project.releaseMemory();
        assertThat(project.status().state()).isEqualTo(FolderState.COMPLETE);
        assertThat(ranking()).isEqualTo(before);
        Shop.assertAnswers(project);

        project.releaseMemory();
        project.write(
                "shop/Coupon.java", "package shop;\nclass Coupon { int lemons(Cart cart) { return cart.total(); } }\n");
        assertThat(TestEngine.paths(project.search("lemons"))).startsWith("shop/Coupon.java");
        project.settle();
        project.releaseMemory();
        assertThat(Shop.callersOf(project, "Cart.total")).contains("shop/Coupon.java:2");
        IndexContents.assertClean(project);
        assertThat(project.doctor(false)).isEmpty();
    }

    @Test
    void aReleaseInTheMiddleOfAQueryChangesNoAnswer() {
        List<String> before = ranking();
        CompletableFuture<Void> queries = CompletableFuture.runAsync(() -> {
            for (int i = 0; i < 40; i++) {
                assertThat(ranking()).isEqualTo(before);
            }
        });
        TestEngine.await().until(() -> {
            project.releaseMemory();
            return queries.isDone();
        });
        queries.join();
    }

    private List<String> ranking() {
        return project.search("adds up the prices").results().stream()
                .map(hit -> hit.id() + " " + hit.matched())
                .toList();
    }
}
