package dev.cairn.source.disk;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Globs;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.config.IndexingSettings;
import dev.cairn.core.config.Limits;
import dev.cairn.source.Item;
import dev.cairn.source.git.Repository;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Walks a folder under its ignore rules as they are now. Make a new one for each scan. */
public final class Scanner {
    /** What an enclosing folder says of a path in this one. */
    @FunctionalInterface
    public interface OuterRules {
        OuterRules NONE = (path, isFolder) -> Optional.empty();

        Optional<String> excluding(String path, boolean isFolder);
    }

    private final Path root;
    private final Limits limits;
    private final Set<Path> ownFolders;
    private final Globs include;
    private final Globs exclude;
    private final Set<String> fileTypes;
    private final RuleSources sources;
    private final OuterRules outer;
    private final Map<String, FolderRules> rulesByFolder = new HashMap<>();
    private final Map<String, Optional<String>> folderExclusions = new HashMap<>();
    private final Set<String> passedOver = new TreeSet<>();

    /** Nothing in {@code ownFolders}, where Cairn keeps its data, is ever found. */
    public Scanner(
            Path root,
            IndexingSettings settings,
            Limits limits,
            Set<Path> ownFolders,
            RuleSources sources,
            OuterRules outer) {
        this.outer = outer;
        this.sources = sources;
        this.root = root;
        this.limits = limits;
        this.ownFolders = ownFolders;
        this.include = Globs.under(root, settings.include());
        this.exclude = Globs.under(root, settings.exclude());
        this.fileTypes = settings.fileTypes().stream()
                .map(type -> RelativePaths.extension("." + type))
                .collect(Collectors.toSet());
    }

    /**
     * The files and links at or under a path, and the folders there that cannot be listed.
     *
     * @param beforeListing takes each folder, so that a watcher misses nothing that comes after the listing
     */
    public List<Item> scan(String path, Consumer<String> beforeListing, Cancellation cancellation) {
        Traversal walk = new Traversal(beforeListing, cancellation);
        if (path.isEmpty()) {
            if (ownFolders.contains(root)) {
                throw ErrorCode.INVALID_CONFIGURATION.failure(
                        "%s is Cairn's own data directory. Index another folder, or set CAIRN_HOME to another one.",
                        root);
            }
            walk.list("", rulesIn(""), 0);
        } else if (blockedAbove(path).isEmpty()) {
            walk.visit(path, rulesIn(RelativePaths.parent(path)), path.split("/").length, false);
        }
        return walk.found;
    }

    /** The rule that keeps a path out of the index, if one does. */
    public Optional<String> exclusion(String path) {
        return path.isEmpty()
                ? Optional.empty()
                : blockedAbove(path)
                        .or(() -> exclusion(
                                path, Files.isDirectory(root.resolve(path)), rulesIn(RelativePaths.parent(path))));
    }

    /** The rule of `exclude` or a .cairnignore that covers a folder. Unlike the others, these hold even if it is named. */
    public Optional<String> ownExclusion(String folder) {
        return folder.isEmpty()
                ? Optional.empty()
                : ownExclusion(RelativePaths.parent(folder)).or(() -> ownRule(folder, true));
    }

    /** The same for one entry, whatever holds for the folders above it. */
    public Optional<String> ownRule(String path, boolean isFolder) {
        return excludeOption(path, isFolder)
                .or(() -> rulesIn(RelativePaths.parent(path)).ownRule(root.resolve(path), isFolder));
    }

    /** Like {@link #ownRule}, but reads no ignore file below {@code folder}: the path may be a package's, or not exist. */
    public Optional<String> ownRuleBelow(String folder, String path, boolean isFolder) {
        return excludeOption(path, isFolder).or(() -> rulesIn(folder).ownRule(root.resolve(path), isFolder));
    }

    /** The path itself or, since a new file may show what its folder is, the outermost folder above it that is left out. */
    public String widen(String path) {
        return blockedAbove(path).isPresent() ? widen(RelativePaths.parent(path)) : path;
    }

    /** The worktrees and generated folders that this scanner has met and left out. */
    public Set<String> passedOver() {
        return passedOver;
    }

    /** The worktrees of the root's repository that lie inside the root, even in an ignored folder. */
    public List<String> nestedWorktrees() {
        return Repository.around(root).stream()
                .flatMap(repository -> repository.worktrees().stream())
                .filter(top -> top.startsWith(root) && !top.equals(root) && Repository.isLinkedWorktree(top))
                .map(top -> root.relativize(top).toString())
                .filter(path -> ownExclusion(path).isEmpty())
                .toList();
    }

    private Optional<String> blockedAbove(String path) {
        String parent = RelativePaths.parent(path);
        if (parent.isEmpty()) {
            return Optional.empty();
        }
        if (!folderExclusions.containsKey(parent)) {
            folderExclusions.put(
                    parent,
                    blockedAbove(parent)
                            .or(() -> Files.isSymbolicLink(root.resolve(parent))
                                    ? Optional.of("%s is a link, and links are not followed".formatted(parent))
                                    : exclusion(parent, true, rulesIn(RelativePaths.parent(parent)))));
        }
        return folderExclusions.get(parent);
    }

    private FolderRules rulesIn(String folder) {
        FolderRules rules = rulesByFolder.get(folder);
        if (rules == null) {
            rules = folder.isEmpty()
                    ? FolderRules.ofRoot(root, sources)
                    : rulesIn(RelativePaths.parent(folder)).enter(root.resolve(folder));
            rulesByFolder.put(folder, rules);
        }
        return rules;
    }

    private Optional<String> exclusion(String path, boolean isFolder, FolderRules rules) {
        Path absolute = root.resolve(path);
        Optional<String> rule = excludeOption(path, isFolder).or(() -> rules.ignoring(absolute, isFolder));
        if (rule.isPresent()) {
            return rule;
        }
        if (isFolder && ownFolders.contains(absolute)) {
            return Optional.of("Cairn's own data directory");
        }
        if (isFolder) {
            Optional<String> apart = Repository.isLinkedWorktree(absolute)
                    ? Optional.of("%s is a git worktree, which is a folder of its own".formatted(path))
                    : rules.generated(absolute);
            apart.ifPresent(found -> passedOver.add(path));
            return apart;
        }
        if (!include.isEmpty() && !include.matches(path)) {
            return Optional.of("no glob of the folder's `include` option matches");
        }
        return fileTypes.isEmpty() || fileTypes.contains(RelativePaths.extension(path))
                ? Optional.empty()
                : Optional.of("its type is not among `fileTypes`");
    }

    private Optional<String> excludeOption(String path, boolean isFolder) {
        return exclude.matching(path, isFolder)
                .map(glob -> "`%s` in the folder's `exclude` option".formatted(glob))
                .or(() -> outer.excluding(path, isFolder));
    }

    /** Null if there is simply nothing at the path. */
    private static @Nullable String whyUnexamined(String path, IOException cause, boolean wasListed) {
        if (cause instanceof NoSuchFileException) {
            return wasListed && path.indexOf('\uFFFD') >= 0 ? "its name is not valid UTF-8; rename it" : null;
        }
        return wasListed || cause instanceof AccessDeniedException
                ? "cannot be examined: " + CairnException.describe(cause)
                : null;
    }

    private final class Traversal {
        final List<Item> found = new ArrayList<>();
        private final Consumer<String> beforeListing;
        private final Cancellation cancellation;

        Traversal(Consumer<String> beforeListing, Cancellation cancellation) {
            this.beforeListing = beforeListing;
            this.cancellation = cancellation;
        }

        void visit(String path, FolderRules rules, int depth, boolean wasListed) {
            DiskEntry entry;
            try {
                entry = DiskEntry.of(root.resolve(path));
            } catch (IOException e) {
                String failure = whyUnexamined(path, e, wasListed);
                if (failure != null && exclusion(path, false, rules).isEmpty()) {
                    addFailure(path, failure);
                }
                return;
            }
            boolean isFolder = entry.type() == DiskEntry.Type.FOLDER;
            if (exclusion(path, isFolder, rules).isPresent()) {
                return;
            }
            if (isFolder) {
                list(path, rules.enter(root.resolve(path)), depth);
            } else {
                add(entry.toItem(root, path));
            }
        }

        void list(String folder, FolderRules rules, int depth) {
            cancellation.check();
            if (depth > limits.maxFolderDepth()) {
                addFailure(
                        folder,
                        "nested deeper than limits.maxFolderDepth (%d); raise it in config.json"
                                .formatted(limits.maxFolderDepth()));
                return;
            }
            beforeListing.accept(folder);
            List<String> names = new ArrayList<>();
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(root.resolve(folder))) {
                entries.forEach(entry -> names.add(String.valueOf(entry.getFileName())));
            } catch (IOException | DirectoryIteratorException e) {
                if (folder.isEmpty()) {
                    throw ErrorCode.UNREADABLE_FILE.failure(
                            e,
                            "Cannot list %s (%s). Make it readable, or choose another folder.",
                            root,
                            CairnException.describe(e));
                }
                if (!(e instanceof NoSuchFileException)) {
                    addFailure(folder, "the folder cannot be listed: " + CairnException.describe(e));
                }
                return;
            }
            Collections.sort(names);
            for (String name : names) {
                visit(folder.isEmpty() ? name : folder + "/" + name, rules, depth + 1, true);
            }
        }

        private void addFailure(String path, String reason) {
            add(new Item(path, 0, 0, false, new Item.Unreadable(reason, true)));
        }

        private void add(Item one) {
            found.add(one);
            if (found.size() > limits.maxFilesPerFolder()) {
                throw ErrorCode.LIMIT_EXCEEDED.failure(
                        "%s has more files than limits.maxFilesPerFolder (%,d). Index a smaller folder, leave some out with .cairnignore or `exclude`, or raise the limit in config.json.",
                        root, limits.maxFilesPerFolder());
            }
        }
    }
}
