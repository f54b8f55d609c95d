package dev.cairn.index;

import dev.cairn.config.ConfigFile;
import dev.cairn.config.IndexingSettings;
import dev.cairn.config.Mode;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Globs;
import dev.cairn.core.RelativePaths;
import dev.cairn.extract.ContentKind;
import dev.cairn.scan.Scanner;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The settings in force for a folder: config.json's, under the project's .cairn.json, under index_folder's options. */
public final class FolderPolicy {
    private final IndexingSettings settings;
    private final Map<String, Mode> modesByPath;
    private final Globs full;
    private final Globs signatureOnly;
    private final Path root;
    private final Workshop workshop;

    /** Throws if .cairn.json is wrong. A link of that name could lead anywhere, and is not read. */
    FolderPolicy(Path root, FolderOptions options, Workshop workshop) {
        Path projectFile = root.resolve(".cairn.json");
        IndexingSettings project = Files.isRegularFile(projectFile, LinkOption.NOFOLLOW_LINKS)
                ? ConfigFile.read(projectFile).projectSection("indexing", workshop.indexing())
                : workshop.indexing();
        this.settings = new IndexingSettings(
                Objects.requireNonNullElse(options.mode(), project.mode()),
                project.hybridMaxLines(),
                project.fullCodePatterns(),
                project.signatureOnlyPatterns(),
                options.include().isEmpty() ? project.include() : options.include(),
                Stream.concat(project.exclude().stream(), options.exclude().stream())
                        .toList(),
                project.fileTypes());
        this.modesByPath = options.modes();
        this.full = new Globs(settings.fullCodePatterns());
        this.signatureOnly = new Globs(settings.signatureOnlyPatterns());
        this.root = root;
        this.workshop = workshop;
    }

    public Scanner newScanner() {
        Set<Path> own = Stream.of(workshop.data().home(), workshop.data().models())
                .map(AbsolutePaths::real)
                .collect(Collectors.toSet());
        return new Scanner(root, settings, workshop.limits(), own);
    }

    public Mode folderMode() {
        return settings.mode();
    }

    /** Never hybrid: that is decided here. */
    Mode modeOf(String path, ContentKind kind, int lines) {
        Mode mode = kind == ContentKind.CODE ? chosenMode(path) : Mode.FULL;
        if (mode == Mode.HYBRID) {
            return lines < settings.hybridMaxLines() ? Mode.FULL : Mode.SIGNATURE;
        }
        return mode;
    }

    private Mode chosenMode(String path) {
        Mode own = modesByPath.get(path);
        if (own != null) {
            return own;
        }
        if (full.matches(path)) {
            return Mode.FULL;
        }
        if (signatureOnly.matches(path)) {
            return Mode.SIGNATURE;
        }
        return Stream.iterate(path, folder -> !folder.isEmpty(), RelativePaths::parent)
                .map(modesByPath::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(settings.mode());
    }
}
