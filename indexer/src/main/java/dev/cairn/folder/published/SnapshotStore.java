package dev.cairn.folder.published;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Json;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;

/** How snapshots lie in a store. All that is read here comes from outside, and is checked. */
public final class SnapshotStore {
    /** Raised whenever an older build could misread a snapshot. */
    public static final int FORMAT = 1;

    public static final String POINTER = "latest.json";
    public static final String MANIFEST = "manifest.json";

    private static final int MAX_JSON_BYTES = 16 << 20;
    private static final int MAX_DEPTH = 8;
    private static final Pattern SEGMENT = Pattern.compile("[\\w-][\\w.-]{0,199}");

    /** The content of latest.json. */
    public record Pointer(int format, String snapshot) {}

    private final ObjectStore store;

    public SnapshotStore(ObjectStore store) {
        this.store = store;
    }

    public static String key(String snapshot, String name) {
        return "snapshots/" + snapshot + "/" + name;
    }

    /** The name of the snapshot to serve; empty if nothing was published. */
    public Optional<String> latest() {
        return json(POINTER).map(pointer -> {
            String snapshot = pointer.path("snapshot").asText();
            require(SEGMENT.matcher(snapshot).matches(), POINTER, "it names no snapshot");
            return snapshot;
        });
    }

    public SnapshotManifest manifest(String snapshot) {
        String key = key(snapshot, MANIFEST);
        JsonNode json = json(key).orElseThrow(() -> damaged(key, "it is missing"));
        refuseNewer(json.path("index_format").asLong(), DataDirectory.FORMAT_VERSION);
        SnapshotManifest manifest;
        try {
            manifest = Json.MAPPER.treeToValue(json, SnapshotManifest.class);
        } catch (JacksonException | IllegalArgumentException e) {
            throw damaged(key, "it is no manifest");
        }
        require(
                snapshot.equals(manifest.snapshot())
                        && json.hasNonNull("embedding_model")
                        && json.hasNonNull("files")
                        && json.at("/status/root").asText().startsWith("/"),
                key,
                "it is incomplete");
        require(
                manifest.commit() == null || manifest.commit().matches("\\p{XDigit}{40,64}"),
                key,
                "its commit is no hash");
        for (JsonNode file : json.path("files")) {
            require(
                    isPlainPath(file.path("name").asText(""))
                            && file.path("bytes").asLong(-1) >= 0,
                    key,
                    "it lists a file that no snapshot has");
        }
        return manifest;
    }

    /** Writes no more than the manifest promises. */
    void download(SnapshotManifest manifest, SnapshotManifest.Part part, Path folder) throws IOException {
        String key = key(manifest.snapshot(), part.name());
        Path file = folder.resolve(part.name());
        Files.createDirectories(file.getParent());
        MessageDigest digest = DigestUtils.getSha256Digest();
        try (InputStream in =
                        new DigestInputStream(store.get(key).orElseThrow(() -> damaged(key, "it is missing")), digest);
                OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
            IOUtils.copyLarge(in, out, 0, part.bytes(), new byte[1 << 16]);
        }
        require(HexFormat.of().formatHex(digest.digest()).equals(part.sha256()), key, "its checksum is wrong");
    }

    CairnException damaged(String key, String cause) {
        return ErrorCode.UNREADABLE_FILE.failure(
                "Cannot use %s/%s: %s. Run `cairn publish %1$s` again.", store, key, cause);
    }

    @Override
    public String toString() {
        return store.toString();
    }

    /** Relative, and with no part that starts with a dot, so that it cannot lead out of its folder. */
    private static boolean isPlainPath(String name) {
        String[] segments = name.split("/", -1);
        return segments.length <= MAX_DEPTH && Stream.of(segments).allMatch(SEGMENT.asMatchPredicate());
    }

    private Optional<JsonNode> json(String key) {
        return store.get(key).map(object -> {
            try (object) {
                JsonNode json = Json.MAPPER.readTree(object.readNBytes(MAX_JSON_BYTES));
                refuseNewer(json.path("format").asLong(), FORMAT);
                require(json.path("format").asLong() > 0, key, "it has no format version");
                return json;
            } catch (JacksonException e) {
                throw damaged(key, "it is not JSON of at most %d MB".formatted(MAX_JSON_BYTES >> 20));
            } catch (IOException e) {
                throw ErrorCode.STORE_FAILURE.failure(
                        e,
                        "Cannot read %s/%s (%s). Check the connection to the store.",
                        store,
                        key,
                        CairnException.describe(e));
            }
        });
    }

    private void refuseNewer(long found, int known) {
        if (found > known) {
            throw ErrorCode.NEWER_FORMAT.failure(
                    "The snapshot at %s has format version %d, newer than this build's %d. Upgrade Cairn.",
                    store, found, known);
        }
    }

    private void require(boolean condition, String key, String otherwise) {
        if (!condition) {
            throw damaged(key, otherwise);
        }
    }
}
