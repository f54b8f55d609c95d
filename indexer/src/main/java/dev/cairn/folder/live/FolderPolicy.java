package dev.cairn.folder.live;

import dev.cairn.api.ContentKind;
import dev.cairn.api.Mode;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Globs;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.IndexingSettings;
import dev.cairn.folder.EngineServices;
import dev.cairn.source.disk.RuleSources;
import dev.cairn.source.disk.Scanner;
import dev.cairn.source.git.Repository;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The settings in force for a folder: config.json's, under the project's .cairn.json, under index_folder's options. */
public final class FolderPolicy {
    private static final String PROJECT_FILE = ".cairn.json";

    private final IndexingSettings settings;
    private final Map<String, Mode> modesByPath;
    private final Globs full;
    private final Globs signatureOnly;
    private final Path root;
    private final EngineServices services;
    private final RuleSources sources;
    private final Supplier<Scanner.OuterRules> outerRules;

    /**
     * Throws if .cairn.json is wrong. A nested worktree starts from the settings of the checkout that holds it, so that
     * it is no way to the files that are excluded there.
     *
     * @param optionsOf gives another folder's
     */
    FolderPolicy(
            Path root,
            FolderOptions options,
            EngineServices services,
            RuleSources sources,
            Function<Path, FolderOptions> optionsOf) {
        sources.follow(root.resolve(PROJECT_FILE));
        this.settings = Repository.checkoutHolding(root)
                .map(checkout -> sources.follow(
                        "checkout",
                        () -> settings(checkout, optionsOf.apply(checkout), services.indexing(), List.of())))
                .map(inherited -> settings(root, options, inherited, inherited.exclude()))
                .orElseGet(() -> settings(root, options, services.indexing(), List.of()));
        this.modesByPath = options.modes();
        this.full = Globs.under(root, settings.fullCodePatterns());
        this.signatureOnly = Globs.under(root, settings.signatureOnlyPatterns());
        this.root = root;
        this.services = services;
        this.sources = sources;
        String outer = options.outer();
        this.outerRules = outer == null ? () -> Scanner.OuterRules.NONE : () -> rulesOf(Path.of(outer), optionsOf);
    }

    /** A .cairn.json that is a link could lead anywhere, and is not read. */
    private static IndexingSettings settings(
            Path root, FolderOptions options, IndexingSettings defaults, List<String> alwaysExcluded) {
        Path projectFile = root.resolve(PROJECT_FILE);
        IndexingSettings project = Files.isRegularFile(projectFile, LinkOption.NOFOLLOW_LINKS)
                ? ConfigFile.read(projectFile).projectSection("indexing", defaults)
                : defaults;
        return new IndexingSettings(
                Objects.requireNonNullElse(options.mode(), project.mode()),
                project.hybridMaxLines(),
                project.fullCodePatterns(),
                project.signatureOnlyPatterns(),
                options.include().isEmpty() ? project.include() : options.include(),
                Stream.of(alwaysExcluded, project.exclude(), options.exclude())
                        .flatMap(List::stream)
                        .distinct()
                        .toList(),
                project.fileTypes());
    }

    public Scanner newScanner() {
        Set<Path> own = Stream.of(services.data().home(), services.data().models())
                .map(AbsolutePaths::real)
                .collect(Collectors.toSet());
        return new Scanner(root, settings, services.limits(), own, sources, outerRules.get());
    }

    /** A rule that covers this whole folder does not count: whoever got this far has chosen it. */
    private Scanner.OuterRules rulesOf(Path outer, Function<Path, FolderOptions> optionsOf) {
        sources.follow("outer", () -> optionsOf.apply(outer).exclude());
        Stream.iterate(root, folder -> !folder.equals(outer), Path::getParent)
                .forEach(folder -> sources.follow(folder.resolve(".cairnignore")));
        Scanner rules = new FolderPolicy(outer, optionsOf.apply(outer), services, sources, optionsOf).newScanner();
        String prefix = outer.relativize(root).toString();
        return rules.ownExclusion(prefix).isPresent()
                ? Scanner.OuterRules.NONE
                : (path, isFolder) -> rules.ownRule(prefix + "/" + path, isFolder);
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
