package dev.cairn.model.store;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An entry of the manifest.
 *
 * @param hub the repository on Hugging Face, or null where {@code url} says where the files lie
 * @param revision a commit or branch of that repository
 * @param url a folder that serves the files, all of which must then be pinned
 * @param options what the code that runs the model needs to know of it
 */
public record Model(
        String id,
        @Nullable String hub,
        String revision,
        @Nullable String url,
        String license,
        String purpose,
        List<ModelFile> files,
        Map<String, String> options) {
    public Model {
        revision = Objects.requireNonNullElse(revision, "main");
        files = List.copyOf(files);
        options = Objects.requireNonNullElse(options, Map.of());
    }

    /** Whether the manifest itself holds every file's checksum. */
    public boolean isPinned() {
        return files.stream().allMatch(file -> file.sha256() != null);
    }

    /** An estimate unless the model is pinned; 0 if it is not known. */
    public long bytes() {
        return files.stream().mapToLong(ModelFile::bytes).sum();
    }

    /** Where the model comes from, for people to read. */
    public String source() {
        return hub != null ? hub : String.valueOf(url);
    }
}
