package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.api.CairnException;
import dev.cairn.api.FolderState;
import dev.cairn.core.WriteGate;
import dev.cairn.model.embed.StandInEmbeddingServer;
import dev.cairn.source.disk.Watcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lets the disk die at each write of each store in turn, and checks what the next start makes of what is left. */
@Tag("wide")
class WriteFailureSweepTest {
    /** Runs mostly wait, for edits to settle and for retries. */
    private static final int RUNS_AT_ONCE = 4;

    @TempDir
    Path scratch;

    /** From one store's Nth write on, no store can write. */
    private static final class DyingDisk implements WriteGate {
        final Set<String> stores = ConcurrentHashMap.newKeySet();
        private final String victim;
        private int writesLeft;
        private volatile boolean dead;

        DyingDisk(String victim, int fatalWrite) {
            this.victim = victim;
            this.writesLeft = fatalWrite;
        }

        @Override
        public synchronized void pass(String store) throws IOException {
            stores.add(store);
            dead |= store.equals(victim) && --writesLeft == 0;
            if (dead) {
                throw new IOException("Input/output error");
            }
        }
    }

    @Test
    void theNextStartConvergesOnTheCleanResult() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(RUNS_AT_ONCE);
        try (StandInEmbeddingServer embedder = new StandInEmbeddingServer()) {
            Map<String, String> variables = embedder.variables("ollama", "");
            DyingDisk healthy = new DyingDisk("", 0);
            List<String> clean;
            try (TestEngine project = runUntilDeath(healthy, variables, scratch.resolve("healthy"))) {
                clean = IndexContents.ofCleanRebuild(project.start(variables));
            }
            assertThat(healthy.stores).contains("options", "catalog", "words", "vectors", "vector cache");

            List<Callable<Integer>> sweeps = healthy.stores.stream()
                    .sorted()
                    .<Callable<Integer>>map(store -> () -> sweep(store, variables, clean))
                    .toList();
            for (Future<Integer> deaths : threads.invokeAll(sweeps)) {
                assertThat(deaths.get()).isPositive();
            }
        } finally {
            threads.shutdown();
        }
    }

    /** Returns how many writes it failed before one run had no more to fail. */
    private int sweep(String store, Map<String, String> variables, List<String> clean) throws IOException {
        for (int write = 1; ; write++) {
            DyingDisk disk = new DyingDisk(store, write);
            try (TestEngine project = runUntilDeath(disk, variables, scratch.resolve(store + write))) {
                if (!disk.dead) {
                    return write - 1;
                }
                assertThat(project.start(variables).settle().state()).isEqualTo(FolderState.COMPLETE);
                IndexContents.assertSame(IndexContents.of(project), clean);
                assertThat(project.search("lemons").results().get(0).matched()).contains("words");
                assertThat(project.doctor(false)).isEmpty();
            } catch (AssertionError e) {
                throw new AssertionError("after write %d of %s failed".formatted(write, store), e);
            }
        }
    }

    /** Indexes a folder and then an edit, a rename and a deletion. Returns a stopped engine on a sound disk. */
    private static TestEngine runUntilDeath(DyingDisk disk, Map<String, String> variables, Path folder)
            throws IOException {
        try (TestEngine project =
                new TestEngine(folder.resolve("project"), folder.resolve("home"), disk, Watcher.Registrar.SYSTEM)) {
            Shop.in(project);
            try {
                project.start(variables);
            } catch (CairnException e) {
                assertThat(e).hasMessageContaining("Input/output error");
            }
            Callable<Boolean> ended = () -> disk.dead || project.status().state() == FolderState.COMPLETE;
            TestEngine.await().until(ended);
            project.write(
                            "shop/Cart.java",
                            Shop.CART.replace("all items", "all lemons").replace("{\n    /", "{\n    int size;\n    /"))
                    .move("README.md", "docs/shop.md")
                    .delete("tools");
            TestEngine.await().until(ended);
        }
        return new TestEngine(folder);
    }
}
