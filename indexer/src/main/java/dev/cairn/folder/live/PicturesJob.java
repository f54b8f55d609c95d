package dev.cairn.folder.live;

import dev.cairn.api.Cancellation;
import dev.cairn.api.Progress;
import dev.cairn.catalog.Catalog;
import dev.cairn.core.BackgroundJob;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;

/** Reads the pictures that a scan has only listed, so that no search of code waits for OCR. */
final class PicturesJob implements BackgroundJob {
    /** The reason in such a picture's row. It is stored. */
    static final String WAITING = "A picture's text is still to be read";

    private static final int FILES_PER_STEP = 32;
    private static final Duration PAUSE = Duration.ofMillis(50);

    private final Catalog catalog;
    private final BiConsumer<Set<String>, Cancellation> read;
    private final BooleanSupplier textIsBeingEmbedded;
    private long listedAt = -1;
    private List<String> waiting = List.of();
    private int most;

    PicturesJob(Catalog catalog, BiConsumer<Set<String>, Cancellation> read, BooleanSupplier textIsBeingEmbedded) {
        this.textIsBeingEmbedded = textIsBeingEmbedded;
        this.catalog = catalog;
        this.read = read;
    }

    private synchronized List<String> waiting() {
        long sequence = catalog.position().sequence();
        if (sequence != listedAt) {
            waiting = catalog.query(reader -> reader.skippedFor(WAITING));
            listedAt = sequence;
            most = Math.max(most, waiting.size());
        }
        return waiting;
    }

    @Override
    public boolean hasWork() {
        return !waiting().isEmpty();
    }

    @Override
    public void step(Cancellation cancellation) {
        if (textIsBeingEmbedded.getAsBoolean()) {
            cancellation.pause(PAUSE);
            return;
        }
        List<String> paths = waiting();
        read.accept(Set.copyOf(paths.subList(0, Math.min(FILES_PER_STEP, paths.size()))), cancellation);
    }

    @Override
    public synchronized Progress progress() {
        int left = waiting().size();
        return new Progress("pictures", most - left, most);
    }
}
