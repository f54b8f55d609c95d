package dev.cairn.model.store;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Progress;
import dev.cairn.core.Json;
import dev.cairn.core.LockFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The models of the manifest, each in a folder named by its id. Thread-safe, and cheap to make. */
public final class ModelStore {
    private static final Logger LOG = LoggerFactory.getLogger(ModelStore.class);
    private static final String DEFAULT_HUB = "https://huggingface.co";
    private static final long PROGRESS_BYTES = 1 << 20;

    /** From the files of models/, which the build puts on the class path. */
    static final List<Model> MANIFEST = Stream.of("text", "ocr", "video")
            .map(part -> Texts.resource(ModelStore.class, "/models/" + part + ".json"))
            .flatMap(json -> Json.read(json, ManifestPart.class).models().stream())
            .toList();

    record ManifestPart(List<Model> models) {}

    /** Writes a file that follows from a model's own files. */
    @FunctionalInterface
    public interface Conversion {
        void write(Path modelFolder, Path target) throws IOException;
    }

    private final Path root;
    private final Map<String, String> variables;
    private final List<Model> manifest;

    /** Of the variables, HF_ENDPOINT, HF_TOKEN, HF_HUB_OFFLINE and the proxy's are read. */
    public ModelStore(DataDirectory data, Map<String, String> variables) {
        this(data, variables, MANIFEST);
    }

    ModelStore(DataDirectory data, Map<String, String> variables, List<Model> manifest) {
        this.root = data.models();
        this.variables = variables;
        this.manifest = manifest;
    }

    public List<Model> list() {
        return manifest;
    }

    /** By its id or its name on the hub, in any letter case. */
    public Model model(String id) {
        return Stream.concat(
                        manifest.stream().filter(model -> model.id().equalsIgnoreCase(id)),
                        manifest.stream().filter(model -> id.equalsIgnoreCase(model.hub())))
                .findFirst()
                .orElseThrow(() -> ErrorCode.NOT_FOUND.failure(
                        "There is no model named `%s`. The models are %s.",
                        Texts.abbreviate(id, 100),
                        manifest.stream().map(Model::id).collect(Collectors.joining(", "))));
    }

    /** The model's folder, if all of its files are there. Reads none of them. */
    public Optional<Path> installed(String id) {
        Model model = model(id);
        return missing(model, model.kept()).isEmpty() ? Optional.of(folder(model)) : Optional.empty();
    }

    /** How much {@link #ensure} would download. */
    public long bytesToDownload(String id) {
        return toDownload(model(id)).stream().mapToLong(ModelFile::bytes).sum();
    }

    /** Returns the model's folder, after downloading what it lacks. Progress is in bytes. */
    public Path ensure(String id, Consumer<Progress> progress, Cancellation cancellation) {
        Model model = model(id);
        // A process that died after converting has left the published files behind.
        if (installed(id).isPresent()
                && model.files().stream()
                        .allMatch(file -> model.kept().contains(file)
                                || Files.notExists(folder(model).resolve(file.path())))) {
            return folder(model);
        }
        if (!toDownload(model).isEmpty()
                && Set.of("1", "on", "yes", "true")
                        .contains(variables.getOrDefault("HF_HUB_OFFLINE", "").toLowerCase(Locale.ROOT))) {
            throw unavailable(model, "HF_HUB_OFFLINE forbids downloads", null);
        }
        try {
            LockFile.inFolder(folder(model), cancellation, () -> {
                download(model, progress, cancellation);
                convert(model, progress);
            });
            return folder(model);
        } catch (Download.Refusal e) {
            String access = token(model) == null
                    ? ". If the model needs a login, set HF_TOKEN"
                    : ", with HF_TOKEN and without. Check that the token is valid and may read the model";
            throw unavailable(model, e.getMessage() + (e.deniesAccess && model.hub() != null ? access : ""), e);
        } catch (IOException e) {
            throw unavailable(model, CairnException.describe(e), e);
        }
    }

    /**
     * Copies a model from a folder that holds its files, at their paths or side by side. They may be the published
     * files, or those that another machine converted.
     */
    public Path importFrom(String id, Path source) {
        Model model = model(id);
        try {
            List<ModelFile> files =
                    model.kept().stream().allMatch(file -> Files.isRegularFile(source.resolve(file.path())))
                            ? model.kept()
                            : model.files();
            Map<ModelFile, Path> originals = new HashMap<>();
            for (ModelFile file : files) {
                originals.put(file, original(model, file, source));
            }
            LockFile.inFolder(folder(model), new Cancellation(), () -> {
                for (ModelFile file : files) {
                    Path target = folder(model).resolve(file.path());
                    Drafts.publish(
                            Files.copy(originals.get(file), Drafts.of(target), StandardCopyOption.REPLACE_EXISTING),
                            target);
                }
                convert(model, progress -> {});
            });
            return folder(model);
        } catch (IOException e) {
            throw cannotImport(model, source, CairnException.describe(e) + ". Check that " + root + " is writable");
        }
    }

    /** Returns a file in an installed model's folder, which the conversion makes the first time. */
    public Path derive(String id, String fileName, Conversion conversion) {
        Model model = model(id);
        Path folder = installed(id).orElseThrow(() -> unavailable(model, "it is not installed", null));
        Path target = folder.resolve(fileName);
        if (Files.exists(target)) {
            return target;
        }
        try {
            LockFile.inFolder(folder, new Cancellation(), () -> {
                if (!Files.exists(target)) {
                    Path draft = Drafts.of(target);
                    Files.deleteIfExists(draft);
                    conversion.write(folder, draft);
                    Drafts.publish(draft, target);
                }
            });
            return target;
        } catch (IOException e) {
            throw cannotConvert(model, e);
        }
    }

    /** Makes the converted files, unless they are there, and deletes all that is not kept. */
    private void convert(Model model, Consumer<Progress> progress) {
        Model.Conversion conversion = model.conversion();
        if (conversion == null) {
            return;
        }
        Path folder = folder(model);
        try {
            if (!missing(model, conversion.files()).isEmpty()) {
                progress.accept(new Progress("converting " + model.id(), 0, 0));
                ConvertedFiles.write(conversion, folder);
            }
            ConvertedFiles.deleteOthers(model, folder);
        } catch (IOException | UncheckedIOException e) {
            throw cannotConvert(model, e);
        }
    }

    private CairnException cannotConvert(Model model, Exception cause) {
        return ErrorCode.MODEL_UNAVAILABLE.failure(
                cause,
                "Cannot convert the model %s (%s). Check that %s is writable and that its disk has room.",
                model.id(),
                CairnException.describe(cause),
                folder(model));
    }

    /** The files that are present with the wrong content. Reads them whole. */
    public List<Path> damaged(String id) {
        Model model = model(id);
        List<Path> damaged = new ArrayList<>();
        for (ModelFile file : Stream.concat(model.files().stream(), model.kept().stream())
                .distinct()
                .toList()) {
            Path path = folder(model).resolve(file.path());
            try {
                if (Files.exists(path) && !file.matches(path)) {
                    damaged.add(path);
                }
            } catch (IOException unreadable) {
                damaged.add(path);
            }
        }
        return damaged;
    }

    private void download(Model model, Consumer<Progress> progress, Cancellation cancellation) throws IOException {
        List<ModelFile> wanted = toDownload(model);
        String stage = "downloading " + model.id();
        long total = bytesToDownload(model.id());
        long finished = 0;
        AtomicLong reported = new AtomicLong();
        for (ModelFile file : wanted) {
            URI source = locate(model, file);
            LOG.info(
                    "Downloading {} ({} bytes) for the model {} ({})",
                    WebAddresses.show(source),
                    file.bytes(),
                    model.id(),
                    model.license());
            progress.accept(new Progress(stage, finished, total));
            long before = finished;
            Path target = folder(model).resolve(file.path());
            new Download(source, token(model), new ProxySettings(variables), cancellation)
                    .fetch(file, Drafts.of(target), received -> {
                        if (before + received >= reported.get() + PROGRESS_BYTES) {
                            reported.set(before + received);
                            progress.accept(new Progress(stage, before + received, total));
                        }
                    });
            Drafts.publish(Drafts.of(target), target);
            finished += file.bytes();
            progress.accept(new Progress(stage, finished, total));
        }
    }

    private URI locate(Model model, ModelFile file) {
        if (model.hub() == null) {
            return URI.create(model.url() + "/" + file.path());
        }
        String endpoint = variables.getOrDefault("HF_ENDPOINT", "");
        URI hub = WebAddresses.parse(endpoint.isBlank() ? DEFAULT_HUB : endpoint)
                .orElseThrow(() -> ErrorCode.INVALID_CONFIGURATION.failure(
                        "HF_ENDPOINT is not a URL. Set it like %s, or unset it.", DEFAULT_HUB));
        return URI.create("%s/%s/resolve/%s/%s".formatted(hub, model.hub(), model.revision(), file.path()));
    }

    /** Null for a model that does not come from the hub. */
    private @Nullable String token(Model model) {
        String token = variables.getOrDefault("HF_TOKEN", "").strip();
        if (model.hub() == null || token.isEmpty()) {
            return null;
        }
        // Java would refuse such a header too, but quote it.
        if (!token.matches("\\p{Graph}+")) {
            throw ErrorCode.INVALID_CONFIGURATION.failure(
                    "HF_TOKEN holds a space, a line break or another character that no token has. Set it to the token alone, or unset it.");
        }
        return token;
    }

    /** What was converted is not fetched again for the sake of another file. */
    private List<ModelFile> toDownload(Model model) {
        boolean converted = model.conversion() != null
                && missing(model, model.conversion().files()).isEmpty();
        return missing(model, converted ? model.kept() : model.files());
    }

    private List<ModelFile> missing(Model model, List<ModelFile> files) {
        return files.stream()
                .filter(file -> folder(model).resolve(file.path()).toFile().length() != file.bytes())
                .toList();
    }

    private Path folder(Model model) {
        return root.resolve(model.id());
    }

    private static Path original(Model model, ModelFile file, Path source) throws IOException {
        Path found = Stream.of(file.path(), RelativePaths.name(file.path()))
                .map(source::resolve)
                .filter(path -> Files.isRegularFile(path) && path.toFile().length() > 0)
                .findFirst()
                .orElseThrow(() -> cannotImport(
                        model, source, "it has no %s. Copy that file from %s".formatted(file.path(), model.source())));
        if (!file.matches(found)) {
            throw cannotImport(
                    model,
                    source,
                    "%s does not have the manifest's checksum. Copy it again from %s, revision %s"
                            .formatted(file.path(), model.source(), model.revision()));
        }
        return found;
    }

    private static CairnException cannotImport(Model model, Path source, String causeAndRemedy) {
        return ErrorCode.MODEL_UNAVAILABLE.failure(
                "Cannot import the model %s from %s: %s.", model.id(), source, causeAndRemedy);
    }

    private static CairnException unavailable(Model model, @Nullable String cause, @Nullable Throwable failure) {
        return ErrorCode.MODEL_UNAVAILABLE.failure(
                failure,
                "Cannot get the model %s from %s: %s. Check the connection, HF_ENDPOINT and https_proxy, then run `cairn models download %1$s`; or fetch its files elsewhere and run `cairn models import %1$s FOLDER`.",
                model.id(),
                model.source(),
                cause);
    }
}
