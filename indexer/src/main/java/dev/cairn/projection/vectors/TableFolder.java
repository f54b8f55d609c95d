package dev.cairn.projection.vectors;

import dev.cairn.core.HardLinks;
import dev.cairn.core.Hashes;
import dev.cairn.core.Json;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.core.WriteGate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.apache.commons.io.FileUtils;

/**
 * A table and its checkpoint on the disk. Lance neither syncs nor checksums its files, and damage to one may give wrong
 * results or end the process, so the checkpoint holds their checksums and they are verified before Lance reads them.
 * One thread at a time may write; any may ask for the checkpoint and the version.
 */
final class TableFolder {
    private static final int FORMAT = 1;
    private static final String CHECKPOINT = "checkpoint.json";
    private static final String TABLE = "chunks.lance";

    /** The content of checkpoint.json. */
    record Saved(int format, String model, Checkpoint checkpoint, long tableVersion, Map<String, Long> checksums) {}

    private final Path folder;
    private final String modelId;
    private final WriteGate gate;
    private volatile Saved saved;

    TableFolder(Path stores, String modelId, WriteGate gate) {
        String readable = Texts.head(modelId.replaceFirst("@.*", "").replaceAll("[^A-Za-z0-9-]+", "-"), 40);
        this.folder = stores.resolve(FolderVectors.STAGE).resolve("%s-%016x".formatted(readable, Hashes.key(modelId)));
        this.modelId = modelId;
        this.gate = gate;
        this.saved = read();
    }

    /** Links the files that the checkpoint in one model's folder lists into a new folder. */
    static void link(Path from, Path to) throws IOException {
        if (!Files.exists(from.resolve(CHECKPOINT))) {
            return;
        }
        HardLinks.fill(to, () -> {
            Saved saved = parse(from.resolve(CHECKPOINT));
            HardLinks.link(
                    from.resolve(TABLE), to.resolve(TABLE), saved.checksums().keySet());
            Files.writeString(
                    Files.createDirectories(to).resolve(CHECKPOINT),
                    Json.write(new Saved(
                            saved.format(),
                            saved.model(),
                            saved.checkpoint().withoutRefusals(),
                            saved.tableVersion(),
                            saved.checksums())));
        });
    }

    /** Where it lies among other stores. */
    Path in(Path stores) {
        return stores.resolve(FolderVectors.STAGE).resolve(folder.getFileName());
    }

    /** Takes the place of a folder that {@link #link} filled. */
    void replaceWith(Path linked) throws IOException {
        delete();
        HardLinks.replace(folder, linked);
        saved = read();
    }

    Path table() {
        return folder.resolve(TABLE);
    }

    Checkpoint checkpoint() {
        return saved.checkpoint();
    }

    /** The oldest version that holds what the checkpoint says; 0 if there is no table. */
    long tableVersion() {
        return saved.tableVersion();
    }

    boolean hasTable() {
        return saved.tableVersion() > 0;
    }

    void save(Checkpoint checkpoint, long tableVersion) throws IOException {
        gate.pass(FolderVectors.STAGE);
        Map<String, Long> checksums = new TreeMap<>();
        for (String file : tableFiles()) {
            Long known = saved.checksums().get(file);
            checksums.put(file, known != null ? known : checksum(file));
        }
        Saved next = new Saved(FORMAT, modelId, checkpoint, tableVersion, checksums);
        Path draft = Files.writeString(Files.createDirectories(folder).resolve("checkpoint.tmp"), Json.write(next));
        Files.move(draft, checkpointFile(), StandardCopyOption.ATOMIC_MOVE);
        saved = next;
    }

    /** A missing file passes: a write that did not reach its checkpoint may have removed it, and Lance reports the rest. */
    void verify() throws IOException {
        for (String file : tableFiles()) {
            Long expected = saved.checksums().get(file);
            if (expected != null && expected != checksum(file)) {
                throw new IOException(file + " is damaged");
            }
        }
    }

    /** The checkpoint goes first, so that no crash leaves it beside half a table. */
    void delete() throws IOException {
        saved = nothing();
        Files.deleteIfExists(checkpointFile());
        FileUtils.deleteDirectory(folder.toFile());
    }

    private static Saved parse(Path file) throws IOException {
        try {
            Saved found = Json.MAPPER.readValue(Files.readAllBytes(file), Saved.class);
            Objects.requireNonNull(found.checksums());
            Objects.requireNonNull(found.checkpoint().position());
            Objects.requireNonNull(found.checkpoint().refusals());
            return found;
        } catch (RuntimeException e) {
            throw new IOException(file + " is damaged", e);
        }
    }

    private Saved read() {
        try {
            Saved found = parse(checkpointFile());
            boolean present = found.checksums().keySet().stream().allMatch(file -> Files.exists(table().resolve(file)));
            boolean wasWriting = !found.checksums().keySet().containsAll(tableFiles());
            return found.format() == FORMAT && (present || wasWriting) ? found : nothing();
        } catch (IOException | RuntimeException missingOrDamaged) {
            return nothing();
        }
    }

    private Saved nothing() {
        return new Saved(FORMAT, modelId, Checkpoint.NONE, 0, Map.of());
    }

    private Path checkpointFile() {
        return folder.resolve(CHECKPOINT);
    }

    /** Those that never change once they are written. */
    private List<String> tableFiles() throws IOException {
        if (!Files.isDirectory(table())) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(table())) {
            return files.map(file -> table().relativize(file).toString())
                    .filter(file ->
                            Set.of("lance", "idx", "manifest", "arrow", "bin").contains(RelativePaths.extension(file)))
                    .toList();
        }
    }

    private long checksum(String file) throws IOException {
        return FileUtils.checksum(table().resolve(file).toFile(), new CRC32C()).getValue();
    }
}
