package dev.cairn.model.store;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An entry of the manifest.
 *
 * @param hub the repository on Hugging Face, or null where {@code url} says where the files lie
 * @param revision a commit or branch of that repository
 * @param url a folder that serves the files
 * @param conversion what is kept in place of some of the files, or null if all are kept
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
        @Nullable Conversion conversion,
        Map<String, String> options) {

    /**
     * Files that are made from the published ones. They come out the same on every machine, so they are pinned too.
     *
     * @param replaces the paths of the published files that are then deleted
     */
    public record Conversion(String architecture, List<String> replaces, List<ModelFile> files) {}

    public Model {
        revision = Objects.requireNonNullElse(revision, "main");
        files = List.copyOf(files);
        options = Objects.requireNonNullElse(options, Map.of());
    }

    /** The files of the model once it is installed. */
    List<ModelFile> kept() {
        return conversion == null
                ? files
                : Stream.concat(
                                files.stream()
                                        .filter(file -> !conversion.replaces().contains(file.path())),
                                conversion.files().stream())
                        .toList();
    }

    /** The size of the download. */
    public long bytes() {
        return files.stream().mapToLong(ModelFile::bytes).sum();
    }

    /** Where the model comes from, for people to read. */
    public String source() {
        return hub != null ? hub : String.valueOf(url);
    }
}
