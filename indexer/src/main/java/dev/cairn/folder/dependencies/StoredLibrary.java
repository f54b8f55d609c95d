package dev.cairn.folder.dependencies;

import com.google.common.base.Suppliers;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.TestPaths;
import dev.cairn.format.Passage;
import dev.cairn.format.code.language.Languages;
import dev.cairn.link.Lists;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.library.Library;
import dev.cairn.source.packages.Dependency;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An installed package as a linker sees it. */
final class StoredLibrary implements Library {
    /** A stored file under its path in the package. */
    static final class Entry implements ProjectFile {
        private final String path;
        private final StoredFile file;
        private final Catalog catalog;
        private final List<Chunk> chunks;
        private final List<Passage> passages;

        Entry(String path, StoredFile file, Catalog catalog) {
            this.path = path;
            this.file = file;
            this.catalog = catalog;
            this.chunks = catalog.query(snapshot -> snapshot.chunks(file.id()));
            this.passages = Lists.map(chunks, Chunk::passage);
        }

        StoredFile stored() {
            return file;
        }

        List<Chunk> chunks() {
            return chunks;
        }

        @Override
        public String path() {
            return path;
        }

        @Override
        public String language() {
            return file.language();
        }

        @Override
        public ContentKind kind() {
            return file.kind();
        }

        @Override
        public String hash() {
            return file.hash();
        }

        @Override
        public List<Passage> passages() {
            return passages;
        }

        @Override
        public byte[] facts() {
            return catalog.query(snapshot -> snapshot.facts(file.id()));
        }

        @Override
        public String text() {
            return catalog.query(snapshot -> snapshot.text(file.id()));
        }
    }

    final InstalledPackage installed;
    private final Packages packages;
    private final Cancellation cancellation;
    private final long deadline;
    private final Supplier<NavigableSet<String>> paths;
    private final Map<String, Optional<Entry>> files = new HashMap<>();
    private final Set<String> unread = new LinkedHashSet<>();
    private boolean wasLate;

    /** After {@code deadline}, on the scale of {@link System#nanoTime}, it reads no more files. */
    StoredLibrary(InstalledPackage installed, Packages packages, Cancellation cancellation, long deadline) {
        this.installed = installed;
        this.packages = packages;
        this.cancellation = cancellation;
        this.deadline = deadline;
        this.paths = Suppliers.memoize(() -> isLate() ? new TreeSet<>() : list());
    }

    @Override
    public Dependency dependency() {
        return installed.dependency();
    }

    @Override
    public NavigableSet<String> paths() {
        return paths.get();
    }

    @Override
    public @Nullable ProjectFile file(String path) {
        return files.computeIfAbsent(path, this::load).orElse(null);
    }

    /** Whether something was asked for after the deadline. */
    boolean wasLate() {
        return wasLate;
    }

    /** The files with text that were asked for and not given, each with its reason. */
    Set<String> unread() {
        return unread;
    }

    /** A linker never asks for a file that is not listed, so this is where one that a rule hides is noticed. */
    private NavigableSet<String> list() {
        return installed.paths(path -> {
            if (unread.isEmpty() && Languages.ofPath(path) != null && !TestPaths.isTest(path)) {
                leftOut(path, installed.exclusion(path).orElseThrow());
            }
        });
    }

    private void leftOut(String path, String reason) {
        unread.add("%s/%s (%s)".formatted(installed.label(), path, reason));
    }

    private Optional<Entry> load(String path) {
        if (installed.item(path).isEmpty() || isLate()) {
            return Optional.empty();
        }
        Optional<String> rule = installed.exclusion(path);
        if (rule.isPresent()) {
            leftOut(path, rule.get());
            return Optional.empty();
        }
        PackageFile file = packages.index(installed, path, cancellation).orElse(null);
        if (file instanceof PackageFile.Refused refused && refused.holdsText()) {
            leftOut(path, refused.reason());
        }
        return file instanceof PackageFile.Known known
                ? Optional.of(
                        new Entry(path, known.file(), packages.store.open().catalog()))
                : Optional.empty();
    }

    private boolean isLate() {
        cancellation.check();
        wasLate |= System.nanoTime() - deadline > 0;
        return wasLate;
    }
}
