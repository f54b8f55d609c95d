package dev.cairn.admin;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Finding;
import dev.cairn.api.Mode;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.FileContent;
import dev.cairn.catalog.FileFingerprint;
import dev.cairn.catalog.LinkState;
import dev.cairn.core.Lines;
import dev.cairn.core.ResourceLimits;
import dev.cairn.core.natives.LoadFailures;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FolderStores;
import dev.cairn.folder.FrontModels;
import dev.cairn.media.plan.VideoSettings;
import dev.cairn.media.worker.MediaChecks;
import dev.cairn.model.store.Model;
import dev.cairn.model.store.ModelStore;
import dev.cairn.projection.graph.FolderGraph;
import dev.cairn.projection.vectors.FolderVectors;
import dev.cairn.projection.words.WordIndex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/** The doctor's look at the machine. Each native library and model proves itself on a tiny index that is thrown away. */
public final class InstallationChecks {
    private static final String PROBE = "Probe.java";

    private final EngineServices services;
    private final FrontModels models;
    private final Call call;
    private final List<Finding> findings = new ArrayList<>();

    public InstallationChecks(EngineServices services, FrontModels models, Call call) {
        this.services = services;
        this.models = models;
        this.call = call;
    }

    public List<Finding> run() {
        findings.add(new Finding(
                "platform",
                Finding.Level.OK,
                "%s %s, Java %s"
                        .formatted(
                                System.getProperty("os.name"),
                                System.getProperty("os.arch"),
                                Runtime.version().feature())));
        Path scratch = services.data().cache().resolve("doctor-" + UUID.randomUUID());
        try {
            check("data directory and SQLite", "made a catalog", () -> tryStores(scratch));
        } finally {
            FileUtils.deleteQuietly(scratch.toFile());
        }
        findings.addAll(MediaChecks.run(services.data(), VideoSettings.of(services.config()), call.cancellation()));
        checkDownloadedModels();
        findings.add(
                models.chat()
                        .map(chat -> chat.diagnose(call.cancellation()))
                        .orElse(
                                new Finding(
                                        "chat model",
                                        Finding.Level.NOTE,
                                        "None is configured, so ask returns passages. Set CAIRN_LLM_PROVIDER and CAIRN_LLM_MODEL for written answers.")));
        return findings;
    }

    private void tryStores(Path scratch) {
        try {
            Files.createDirectories(scratch);
        } catch (IOException e) {
            throw services.data().unusable(e);
        }
        try (FolderStores stores = new FolderStores(scratch, scratch, services)) {
            check("tree-sitter", "parsed a Java file", () -> store(stores.catalog()));
            check(
                    "Lucene",
                    "wrote an index",
                    () -> stores.projection(WordIndex.class).catchUp(call.cancellation()));
            check(
                    "Kuzu",
                    "built a graph",
                    () -> stores.projection(FolderGraph.class).catchUp(call.cancellation()));
            check(
                    "embedding model %s and LanceDB".formatted(models.embedder().modelId()),
                    "embedded a query, and searched",
                    () -> {
                        FolderVectors vectors = stores.vectors(models.embedder());
                        vectors.catchUp(call.cancellation());
                        if (vectors.nearest(models.embedder().embedQuery("probe"), 1, null)
                                .isEmpty()) {
                            throw ErrorCode.INTERNAL.failure(
                                    "A trial search found no vector. Correct the other broken lines, or the embedding settings.");
                        }
                    });
        }
    }

    private void store(Catalog catalog) {
        Lines text = new Lines("class Probe {}\n");
        FileContent content =
                new FileContent(PROBE, text, services.formats().of(PROBE).extract(PROBE, text), false);
        catalog.write(writer -> {
            List<Chunk> chunks = writer.put(new FileFingerprint(PROBE, "", 0, 0, Mode.SIGNATURE), content, null);
            writer.setLinkState(chunks.get(0).fileId(), LinkState.FINAL);
        });
    }

    private void checkDownloadedModels() {
        ModelStore store = new ModelStore(services.data(), models.variables());
        for (Model model : store.list()) {
            String name = "model " + model.id();
            List<Path> damaged = store.damaged(model.id());
            if (!damaged.isEmpty()) {
                findings.add(new Finding(
                        name,
                        Finding.Level.BROKEN,
                        "%s fail their checksums. Run `cairn models download %s`.".formatted(damaged, model.id())));
            } else if (store.installed(model.id()).isPresent()) {
                findings.add(new Finding(name, Finding.Level.OK, "checksums match; the model was not run"));
            }
        }
    }

    /** {@code proven} is what the trial has shown if it returns. */
    private void check(String name, String proven, Runnable trial) {
        int place = findings.size();
        try {
            trial.run();
            findings.add(place, new Finding(name, Finding.Level.OK, "working (%s)".formatted(proven)));
        } catch (RuntimeException | LinkageError e) {
            call.cancellation().check();
            String detail = e instanceof LinkageError
                    ? LoadFailures.explain(name, e, services.data().cache()).getMessage()
                    : CairnException.describe(e)
                            + (e instanceof CairnException
                                    ? ""
                                    : ". The data directory must be writable, and have room.");
            findings.add(
                    place,
                    new Finding(
                            name,
                            Finding.Level.BROKEN,
                            ResourceLimits.ofThisProcess().addTo(detail)));
        }
    }
}
