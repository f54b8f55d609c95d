package dev.cairn.folder.live;

import dev.cairn.api.Cancellation;
import dev.cairn.api.Progress;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.LinkState;
import dev.cairn.core.BackgroundJob;
import dev.cairn.link.LinkPass;
import java.util.function.BooleanSupplier;

/** Replaces rough edges by those that type resolution proves. */
final class RefineJob implements BackgroundJob {
    private final Catalog catalog;
    private final LinkPass linking;
    private final BooleanSupplier scanIsWaiting;
    private volatile long settledVersion = -1;
    private volatile long most;

    RefineJob(Catalog catalog, LinkPass linking, BooleanSupplier scanIsWaiting) {
        this.catalog = catalog;
        this.linking = linking;
        this.scanIsWaiting = scanIsWaiting;
    }

    long remaining() {
        long version = catalog.graphVersion();
        long remaining = version == settledVersion ? 0 : linking.remaining(LinkState.ROUGH);
        if (remaining == 0) {
            settledVersion = version;
        }
        return remaining;
    }

    @Override
    public boolean hasWork() {
        return remaining() > 0;
    }

    @Override
    public void step(Cancellation cancellation) {
        most = Math.max(most, remaining());
        linking.advance(LinkState.ROUGH, 1, () -> cancellation.isCancelled() || scanIsWaiting.getAsBoolean());
    }

    @Override
    public Progress progress() {
        long remaining = remaining();
        long total = Math.max(most, remaining);
        return new Progress("types", total - remaining, total);
    }
}
