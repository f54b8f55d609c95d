package dev.cairn.query.graph;

import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Hashes;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.Passage;
import dev.cairn.projection.words.Terms;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A name to find in text, and what is known of the symbol or file that has it.
 *
 * @param kind of the symbol, or {@link #FILE}
 * @param owner the enclosing type, or else the module
 * @param isMember whether a type encloses it
 * @param path where it is declared
 */
record SoughtName(String text, String kind, String owner, boolean isMember, String path) {
    static final String FILE = "file";

    /** Empty for a passage that has no name in code, such as a section. */
    static Optional<SoughtName> of(GraphTarget target) {
        Passage passage = target.chunks().get(0).passage();
        String path = target.scope().catalog().fileOf(target.chunks().get(0)).path();
        if (target.wholeFile()) {
            String folder = RelativePaths.name(RelativePaths.parent(path));
            return Optional.of(new SoughtName(RelativePaths.name(path), FILE, folder, false, path));
        }
        return passage.contract() == null ? Optional.empty() : Optional.of(of(passage, path));
    }

    private static SoughtName of(Passage passage, String path) {
        String[] parts = passage.symbol().split("\\.", -1);
        boolean isMember = parts.length > 1;
        return new SoughtName(
                passage.name(), passage.kind(), isMember ? parts[parts.length - 2] : module(path), isMember, path);
    }

    /** The name by which others import a file. */
    static String module(String path) {
        String stem = RelativePaths.stem(path);
        return Set.of("index", "__init__", "mod").contains(stem)
                ? RelativePaths.name(RelativePaths.parent(path))
                : stem;
    }

    /** A term that the word index has wherever a name stands. Empty for one without letters and digits. */
    static Optional<String> term(String name) {
        return Terms.of(name).stream().max(Comparator.comparingInt(String::length));
    }

    /** The next offset at which a text stands as a whole word, or -1. As for grep, "$" is no part of a word. */
    static int indexIn(String source, String text, int from) {
        for (int at = text.isEmpty() ? -1 : source.indexOf(text, from); at >= 0; at = source.indexOf(text, at + 1)) {
            if (isBoundary(source, at) && isBoundary(source, at + text.length())) {
                return at;
            }
        }
        return -1;
    }

    /** All that has this name in a folder, the target included. */
    List<Chunk> bearers(CatalogReader catalog) {
        if (!kind.equals(FILE)) {
            return catalog.symbolsNamed(text);
        }
        return catalog.filesProviding(Hashes.key(LinkKeys.stem(RelativePaths.stem(text)))).stream()
                .filter(file -> RelativePaths.name(file.path()).equals(text))
                .map(StoredFile::id)
                .flatMap(file -> catalog.chunks(file).stream())
                .toList();
    }

    private static boolean isBoundary(String source, int at) {
        return at == 0
                || at == source.length()
                || !Terms.isWordCharacter(source.codePointBefore(at))
                || !Terms.isWordCharacter(source.codePointAt(at));
    }
}
