package dev.cairn.media;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.projection.vectors.FrameIndex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.io.FileUtils;

class FrameIndexPropertyTest {
    enum Action {
        EDIT,
        CATCH_UP,
        FAILING_CATCH_UP,
        RESTART
    }

    record Event(Action action, int file, int number) {}

    @Provide
    Arbitrary<List<Event>> histories() {
        return Combinators.combine(
                        Arbitraries.of(Action.class),
                        Arbitraries.integers().between(0, 2),
                        Arbitraries.integers().between(1, 5))
                .as(Event::new)
                .list()
                .ofSize(20);
    }

    @Property(tries = 8, seed = "20270101")
    void afterAnyHistoryTheTableHasEachStoredFrameOnce(@ForAll("histories") List<Event> history) throws IOException {
        Path folder = Files.createTempDirectory("frames");
        AtomicInteger writesLeft = new AtomicInteger();
        WriteGate gate = store -> {
            if (writesLeft.decrementAndGet() == 0) {
                throw new IOException("injected");
            }
        };
        try (StandInStudio studio = new StandInStudio(folder)) {
            Supplier<FrameIndex> open = () ->
                    new FrameIndex(studio.stores(), studio.library, DataDirectory.at(folder.resolve("home")), gate);
            edit(studio, 0, 1);
            FrameIndex index = open.get();
            for (Event event : history) {
                writesLeft.set(event.action() == Action.FAILING_CATCH_UP ? event.number() : 0);
                switch (event.action()) {
                    case EDIT -> edit(studio, event.file(), event.number());
                    case CATCH_UP, FAILING_CATCH_UP -> catchUp(index);
                    case RESTART -> {
                        index.close();
                        studio.restart("");
                        index = open.get();
                    }
                }
            }
            writesLeft.set(0);
            index.catchUp(new Cancellation());

            Frames frames = studio.library.pictures().orElseThrow().frames().orElseThrow();
            Set<Long> assets = frames.revisions().keySet();
            assertThat(index.isBehind()).isFalse();
            assertThat(index.nearest(frames.describe("dog", new Cancellation()), 100, assets))
                    .map(hit -> hit.asset() + "@" + hit.start())
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(assets.stream()
                            .flatMap(asset -> frames.of(asset).stream())
                            .map(frame -> frame.asset() + "@" + frame.start())
                            .toList());
            index.close();
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    private static void catchUp(FrameIndex index) {
        try {
            index.catchUp(new Cancellation());
        } catch (CairnException e) {
            assertThat(e).hasMessageContaining("injected");
        }
    }

    private static void edit(StandInStudio studio, int file, int frames) throws IOException {
        studio.film(
                file + ".mp4",
                10,
                IntStream.range(0, frames)
                        .mapToObj(i -> "VISUAL|%s|%s|dog|0.1|%d".formatted(1.25 * i, 1.25 * (i + 1), i))
                        .toArray(String[]::new));
        studio.analyse();
    }
}
