package dev.cairn.folder.live;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.Mode;
import dev.cairn.core.Json;
import dev.cairn.core.WriteGate;
import dev.cairn.format.registry.Formats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What index_folder was told about a folder. It lies beside the catalog, so it outlives even a catalog that is lost.
 *
 * @param modes for single files and sub-folders, by path
 * @param runs how many runs there have been
 * @param masking the version of masking that all stored text has passed
 * @param outer the indexed folder that this one was split from, whose exclusions hold here too
 */
public record FolderOptions(
        String root,
        @Nullable Mode mode,
        List<String> include,
        List<String> exclude,
        Map<String, Mode> modes,
        long runs,
        int masking,
        @Nullable String outer) {
    static final String FILE_NAME = "folder.json";
    private static final Logger LOG = LoggerFactory.getLogger(FolderOptions.class);

    public FolderOptions {
        if (Stream.of(root, include, exclude, modes).anyMatch(Objects::isNull)
                || !Path.of(root).isAbsolute()) {
            throw new IllegalArgumentException("an option is missing");
        }
    }

    static FolderOptions initial(Path root) {
        return new FolderOptions(root.toString(), null, List.of(), List.of(), Map.of(), 0, Formats.MASKING, null);
    }

    static Optional<FolderOptions> load(Path stores) {
        try {
            return Optional.ofNullable(
                    Json.MAPPER.readValue(Files.readAllBytes(stores.resolve(FILE_NAME)), FolderOptions.class));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            LOG.warn("The options in {} are unreadable, so the defaults apply: {}", stores, CairnException.describe(e));
            return Optional.empty();
        }
    }

    void save(Path stores, WriteGate gate) {
        try {
            gate.pass("options");
            Files.createDirectories(stores);
            Path draft = stores.resolve(FILE_NAME + ".new");
            Files.writeString(
                    draft,
                    Json.write(this),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.DSYNC);
            Files.move(draft, stores.resolve(FILE_NAME), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw ErrorCode.STORE_FAILURE.failure(
                    e,
                    "Cannot write to %s (%s). Free some room on its disk, and try again.",
                    stores,
                    CairnException.describe(e));
        }
    }

    /** With what a request gives for a path in the folder; "" is the folder itself. */
    FolderOptions with(IndexRequest request, String path) {
        if (path.isEmpty()) {
            return new FolderOptions(
                    root,
                    request.mode() == null ? mode : request.mode(),
                    Objects.requireNonNullElse(request.include(), include),
                    Objects.requireNonNullElse(request.exclude(), exclude),
                    modes,
                    runs,
                    masking,
                    outer);
        }
        if (request.include() != null || request.exclude() != null) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "`include` and `exclude` apply to a whole indexed folder. Give them with %s, as globs relative to it.",
                    root);
        }
        Map<String, Mode> byPath = new TreeMap<>(modes);
        if (request.mode() != null) {
            byPath.put(path, request.mode());
        }
        return new FolderOptions(root, mode, include, exclude, byPath, runs, masking, outer);
    }

    FolderOptions withNextRun() {
        return new FolderOptions(root, mode, include, exclude, modes, runs + 1, masking, outer);
    }

    FolderOptions inside(Path folder) {
        return new FolderOptions(root, mode, include, exclude, modes, runs, masking, folder.toString());
    }

    FolderOptions remasked() {
        return new FolderOptions(root, mode, include, exclude, modes, runs, Formats.MASKING, outer);
    }

    /** Whether index_folder was told anything. */
    boolean holdsChoices() {
        return mode != null || !include.isEmpty() || !exclude.isEmpty() || !modes.isEmpty();
    }
}
