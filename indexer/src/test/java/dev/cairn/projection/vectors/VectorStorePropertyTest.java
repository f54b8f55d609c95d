package dev.cairn.projection.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.core.WriteGate;
import dev.cairn.model.embed.Embedder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.io.FileUtils;

class VectorStorePropertyTest {
    private static final Embedder MODEL = new WordEmbedder("words", 24);

    enum Action {
        EDIT,
        GROW,
        DELETE,
        PURGE,
        STEP,
        FAILING_STEP,
        RESTART,
        RESET
    }

    record Event(Action action, int file, int number) {}

    @Provide
    Arbitrary<List<Event>> histories() {
        Arbitrary<Action> actions = Arbitraries.oneOf(
                Arbitraries.of(Action.class), Arbitraries.of(Action.EDIT, Action.STEP, Action.FAILING_STEP));
        return Combinators.combine(
                        actions,
                        Arbitraries.integers().between(0, 3),
                        Arbitraries.integers().between(1, 6))
                .as(Event::new)
                .list()
                .ofSize(30);
    }

    @Property(tries = 15, seed = "20261225")
    void afterAnyHistoryTheTableEqualsTheCatalog(@ForAll("histories") List<Event> history) throws IOException {
        Path home = Files.createTempDirectory("vectors");
        AtomicInteger writesLeft = new AtomicInteger();
        WriteGate gate = store -> {
            if (writesLeft.decrementAndGet() == 0) {
                throw new IOException("injected");
            }
        };
        try (VectorFixture folder = new VectorFixture(home, MODEL, gate)) {
            for (Event event : history) {
                writesLeft.set(event.action() == Action.FAILING_STEP ? event.number() : 0);
                apply(folder, event);
            }
            writesLeft.set(0);
            folder.catchUp();
            folder.assertAgrees(MODEL);
        } finally {
            FileUtils.deleteDirectory(home.toFile());
        }
    }

    private static void apply(VectorFixture folder, Event event) {
        String path = "file" + event.file();
        switch (event.action()) {
            case EDIT -> folder.put(path, VectorFixture.lines("topic" + event.number() % 3, event.number()));
            case GROW -> folder.put(path, VectorFixture.lines("topic" + event.number(), 60 * event.number()));
            case DELETE -> folder.delete(path);
            case PURGE -> folder.catalog.write(writer -> writer.purge(Long.MAX_VALUE));
            case RESTART -> folder.restart(MODEL);
            case RESET -> folder.vectors().reset();
            case STEP, FAILING_STEP -> {
                try {
                    folder.vectors().step(new Cancellation());
                } catch (CairnException e) {
                    assertThat(e).hasMessageContaining("injected");
                }
            }
        }
    }
}
