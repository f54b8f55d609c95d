package dev.cairn.link.siblings;

import com.google.common.base.Suppliers;
import dev.cairn.api.ContentKind;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Hashes;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.Passage;
import dev.cairn.link.Lists;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.modules.JoinedPaths;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Shows several folders to a linker as one project, each under its {@link JoinedPaths#prefix}. For one thread. */
final class JoinedProject {
    private static final List<String> KEYS_OF_PATHS =
            List.of(LinkKeys.path(""), LinkKeys.folder(""), LinkKeys.projects(""));

    private final List<Sibling> folders;
    private final Map<List<Integer>, File> files = new HashMap<>();
    final Project project = new Project("", this::providing);

    JoinedProject(List<Sibling> folders) {
        this.folders = folders;
    }

    File file(int folder, StoredFile stored) {
        return files.computeIfAbsent(List.of(folder, stored.id()), unused -> new File(folder, stored));
    }

    String path(int folder, String own) {
        return own.isEmpty() ? prefix(folder) : prefix(folder) + "/" + own;
    }

    /** A path of the project, as its own folder has it. */
    String own(int folder, String path) {
        return path.substring(Math.min(path.length(), prefix(folder).length() + 1));
    }

    private String prefix(int folder) {
        return JoinedPaths.prefix(folder, folders.get(folder).name());
    }

    /** A key that holds a path is for that path's folder, which stored it without the prefix and what parts the two. */
    private List<ProjectFile> providing(String key, long hash) {
        for (int folder = 0; folder < folders.size(); folder++) {
            int at = key.indexOf(prefix(folder));
            if (at >= 0) {
                int rest = Math.min(key.length(), at + prefix(folder).length() + 1);
                return providing(folder, Hashes.key(key.substring(0, at) + key.substring(rest)));
            }
        }
        return KEYS_OF_PATHS.stream().anyMatch(key::startsWith)
                ? List.of()
                : IntStream.range(0, folders.size())
                        .mapToObj(folder -> providing(folder, hash))
                        .flatMap(List::stream)
                        .toList();
    }

    private List<ProjectFile> providing(int folder, long hash) {
        return Lists.map(folders.get(folder).catalog().filesProviding(hash), stored -> file(folder, stored));
    }

    /** A file of one of the folders. */
    final class File implements ProjectFile {
        final int folder;
        final StoredFile stored;
        private final String path;
        private final CatalogReader catalog;
        private final Supplier<List<Passage>> passages;

        private File(int folder, StoredFile stored) {
            this.folder = folder;
            this.stored = stored;
            this.path = JoinedProject.this.path(folder, stored.path());
            CatalogReader holder = folders.get(folder).catalog();
            this.catalog = holder;
            this.passages = Suppliers.memoize(() -> Lists.map(holder.chunks(stored.id()), Chunk::passage));
        }

        /** That of the passage, or of the symbol that it continues. */
        long idOf(int passage) {
            Passage found = passages().get(passage);
            return found.continuation() && found.parent() >= 0
                    ? idOf(found.parent())
                    : catalog.chunks(stored.id()).get(passage).id();
        }

        @Override
        public String path() {
            return path;
        }

        @Override
        public String language() {
            return stored.language();
        }

        @Override
        public ContentKind kind() {
            return stored.kind();
        }

        @Override
        public String hash() {
            return stored.hash();
        }

        @Override
        public List<Passage> passages() {
            return passages.get();
        }

        @Override
        public byte[] facts() {
            return catalog.facts(stored.id());
        }

        @Override
        public String text() {
            return catalog.text(stored.id());
        }
    }
}
