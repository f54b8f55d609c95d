package dev.cairn.admin;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.Finding;
import dev.cairn.folder.FolderStores;
import dev.cairn.folder.live.FolderIndex;
import dev.cairn.folder.live.Folders;
import dev.cairn.model.embed.Embedder;
import dev.cairn.projection.Projection;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The doctor's look at every index: is the catalog sound, and does each projection agree with it? */
public final class StoreChecks {
    private static final Duration SETTLE_WAIT = Duration.ofSeconds(30);

    private final Folders folders;
    private final Embedder embedder;
    private final boolean fix;
    private final Call call;
    private final List<Finding> findings = new ArrayList<>();

    public StoreChecks(Folders folders, Embedder embedder, boolean fix, Call call) {
        this.folders = folders;
        this.embedder = embedder;
        this.fix = fix;
        this.call = call;
    }

    /** No model is put to work: these need not be the caller's folders, and its model may be a remote one. */
    public List<Finding> run() {
        for (Path root : folders.known()) {
            try {
                List<String> damage = new ArrayList<>();
                folders.visit(root, index -> {
                    damage.addAll(index.stores().catalog().damage());
                    report("catalog of " + root, damage, () -> folders.renew(index));
                });
                if (fix || damage.isEmpty()) {
                    folders.visit(root, this::checkProjections);
                }
            } catch (CairnException e) {
                call.cancellation().check();
                findings.add(new Finding("index of " + root, Finding.Level.BROKEN, e.getMessage()));
            }
        }
        return findings;
    }

    private void checkProjections(FolderIndex index) {
        Path root = index.root();
        if (index.isMissing()) {
            findings.add(new Finding(
                    "folder " + root, Finding.Level.NOTE, index.missing().getMessage()));
            return;
        }
        FolderStores stores = index.stores();
        for (Projection projection : stores.projections(embedder)) {
            report(projection.name() + " of " + root, projection.verify(), projection::reset);
        }
        findings.addAll(stores.videos().check());
        if (fix) {
            index.scan("");
            settle(index);
        }
    }

    private void settle(FolderIndex index) {
        long deadline = System.nanoTime() + SETTLE_WAIT.toNanos();
        while (index.isBusy() && System.nanoTime() - deadline < 0) {
            call.cancellation().pause(Duration.ofMillis(50));
        }
        CairnException failure = index.queue().failure();
        if (failure != null) {
            throw new CairnException(failure.code(), failure.getMessage(), failure);
        }
    }

    private void report(String check, List<String> faults, Runnable repair) {
        if (faults.isEmpty()) {
            findings.add(new Finding(check, Finding.Level.OK, "sound"));
        } else if (fix) {
            repair.run();
            findings.add(new Finding(check, Finding.Level.FIXED, String.join("; ", faults) + ". It is rebuilt."));
        } else {
            findings.add(new Finding(
                    check, Finding.Level.BROKEN, String.join("; ", faults) + ". Run `cairn doctor --fix`."));
        }
    }
}
