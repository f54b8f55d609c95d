package dev.cairn.link;

import dev.cairn.api.ContentKind;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.Passage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongFunction;

/** A project held in memory, for testing formats and linkers without a catalog. */
public final class FixtureProject implements LongFunction<List<ProjectFile>> {
    private record Fixture(String path, String text, Extraction extraction, String hash) implements ProjectFile {
        @Override
        public String language() {
            return extraction.language();
        }

        @Override
        public ContentKind kind() {
            return extraction.kind();
        }

        @Override
        public List<Passage> passages() {
            return extraction.passages();
        }

        @Override
        public byte[] facts() {
            return extraction.facts().bytes();
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Fixture fixture && fixture.path.equals(path);
        }

        @Override
        public int hashCode() {
            return path.hashCode();
        }
    }

    private final Map<String, ProjectFile> files = new TreeMap<>();
    private final Map<Long, Map<String, ProjectFile>> providers = new HashMap<>();

    public FixtureProject add(Format format, String path, String text) {
        return add(path, text, format.extract(path, new Lines(text)));
    }

    public FixtureProject add(String path, String text, Extraction extraction) {
        Fixture file = new Fixture(path, text, extraction, Hashes.content(text));
        files.put(path, file);
        for (String key : LinkKeys.of(path, extraction)) {
            providers
                    .computeIfAbsent(Hashes.key(key), unused -> new TreeMap<>())
                    .put(path, file);
        }
        return this;
    }

    @Override
    public List<ProjectFile> apply(long key) {
        return List.copyOf(providers.getOrDefault(key, Map.of()).values());
    }

    /** The links of every file that the linker reads, in path order. */
    public Map<ProjectFile, List<Link>> link(Linker linker) {
        Project project = new Project("project", this);
        Map<ProjectFile, List<Link>> links = new LinkedHashMap<>();
        for (ProjectFile file : files.values()) {
            if (linker.links(file.language())) {
                links.put(file, project.link(linker, file).links());
            }
        }
        return links;
    }

    /** The links of one type, each as "From -> To", with " (name_only)" after a guess. A passage that is no symbol shows its path. */
    public List<String> describe(Linker linker, LinkType type) {
        List<String> described = new ArrayList<>();
        link(linker)
                .forEach((file, links) -> links.stream()
                        .filter(link -> link.type() == type)
                        .forEach(link -> described.add(
                                label(file, link.fromPassage()) + " -> " + label(link.toFile(), link.toPassage())
                                        + (link.resolution() == Resolution.NAME_ONLY ? " (name_only)" : ""))));
        return described;
    }

    private static String label(ProjectFile file, int passage) {
        String symbol = file.passages().get(passage).symbol();
        return symbol.isEmpty() ? file.path() : symbol;
    }
}
