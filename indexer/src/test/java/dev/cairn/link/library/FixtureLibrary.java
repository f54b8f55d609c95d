package dev.cairn.link.library;

import dev.cairn.api.ContentKind;
import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.Passage;
import dev.cairn.link.FixtureProject;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.framework.FrameworkFixture;
import dev.cairn.source.Item;
import dev.cairn.source.packages.Dependency;
import dev.cairn.source.packages.PackageSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** A library held in memory, for testing linkers without a store. Files are parsed on first need. */
public final class FixtureLibrary implements Library {
    private final Dependency dependency;
    private final TreeMap<String, String> texts;
    private final Map<String, ProjectFile> files = new HashMap<>();

    public FixtureLibrary(Dependency dependency, Map<String, String> texts) {
        this.dependency = dependency;
        this.texts = new TreeMap<>(texts);
    }

    /** A direct dependency of the top module, imported by its name. */
    public static FixtureLibrary of(String ecosystem, String name, Map<String, String> texts) {
        Dependency.Location location = new Dependency.InFolder(Path.of("/libraries", name), List.of());
        return new FixtureLibrary(new Dependency(ecosystem, name, "1.0", "", true, List.of(name), location), texts);
    }

    /** With the files that lie at the dependency's location. */
    public static FixtureLibrary read(Dependency dependency) {
        Map<String, String> texts = new HashMap<>();
        PackageSource.of(dependency).ifPresent(source -> {
            try (source) {
                for (Item item : source.list("")) {
                    texts.put(item.path(), Texts.decode(((Item.Bytes) item.content()).read(4 << 20)));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        return new FixtureLibrary(dependency, texts);
    }

    /** The paths of the files that were asked for. */
    public Set<String> opened() {
        return new TreeSet<>(files.keySet());
    }

    @Override
    public Dependency dependency() {
        return dependency;
    }

    @Override
    public NavigableSet<String> paths() {
        return texts.navigableKeySet();
    }

    @Override
    public ProjectFile file(String path) {
        String text = texts.get(path);
        return text == null ? null : files.computeIfAbsent(path, unused -> new Parsed(parse(path, text)));
    }

    private static ProjectFile parse(String path, String text) {
        return new FixtureProject()
                .add(path, text, FrameworkFixture.FORMATS.of(path).extract(path, new Lines(text)))
                .apply(Hashes.key(LinkKeys.path(path)))
                .get(0);
    }

    /** Like a stored library's files, it equals only itself: two libraries may have one path. */
    private static final class Parsed implements ProjectFile {
        private final ProjectFile file;

        Parsed(ProjectFile file) {
            this.file = file;
        }

        @Override
        public String path() {
            return file.path();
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
            return file.passages();
        }

        @Override
        public byte[] facts() {
            return file.facts();
        }

        @Override
        public String text() {
            return file.text();
        }
    }
}
