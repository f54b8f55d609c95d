package dev.cairn.query.search;

import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Hashes;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.Passage;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** Finds in one folder the symbols and modules that a report names. */
final class NamedSymbols {
    private static final int MOST_NAMES = 80;
    /** A name that more files define tells nothing without its owner's. */
    private static final int MOST_FILES = 8;

    private final CatalogReader catalog;
    private final FileTable table;
    private final Hints hints;
    private final Map<String, List<StoredFile>> definers = new HashMap<>();

    NamedSymbols(SearchScope folder, Hints hints) {
        this.catalog = folder.scope().catalog();
        this.table = folder.files();
        this.hints = hints;
    }

    /** @param isKnown whether the folder has a name's words at all */
    void add(ReportQuery report, Predicate<String> isKnown) {
        report.names.entrySet().stream()
                .filter(name -> name.getKey().stream().anyMatch(isKnown))
                .limit(MOST_NAMES)
                .forEach(name -> {
                    List<String> segments = name.getKey();
                    for (int i = 0; i < segments.size(); i++) {
                        addSymbol(i == 0 ? "" : segments.get(i - 1), segments.get(i), name.getValue());
                    }
                    if (report.namesInProse.contains(segments)) {
                        addModule(segments);
                    }
                });
    }

    private void addSymbol(String owner, String name, double strength) {
        List<StoredFile> files = definersOf(name);
        boolean isRare = files.size() <= MOST_FILES;
        for (StoredFile file : files) {
            boolean isOwnersFile = !owner.isEmpty() && moduleOf(file).equals(owner);
            if (!isRare
                    && !isOwnersFile
                    && (owner.isEmpty() || !definersOf(owner).contains(file))) {
                continue;
            }
            for (Chunk chunk : catalog.chunks(file.id())) {
                Passage passage = chunk.passage();
                if (!passage.symbol().endsWith(name)
                        || !passage.name().equals(name)
                        || (passage.isValue() && passage.parent() >= 0)) {
                    continue;
                }
                boolean isInFull = isOwnersFile
                        || (!owner.isEmpty()
                                && ("." + passage.qualifier())
                                        .toLowerCase(Locale.ROOT)
                                        .endsWith("." + owner.toLowerCase(Locale.ROOT) + "."));
                hints.addToFile(file.id(), Signal.FILE_HAS_NAMED, strength / Math.sqrt(files.size()));
                if (isInFull) {
                    hints.addToChunk(chunk.id(), Signal.NAMED_IN_FULL, strength);
                    hints.addToFile(file.id(), Signal.FILE_HAS_NAMED_IN_FULL, strength);
                }
            }
        }
    }

    /** The longest start of a dotted name that is the end of a file's path. */
    private void addModule(List<String> segments) {
        for (int length = segments.size(); length > 1; length--) {
            String end = "/" + String.join("/", segments.subList(0, length)) + ".";
            List<FileTraits> files = table.withStem(segments.get(length - 1)).stream()
                    .filter(traits -> ("/" + traits.file().path()).contains(end))
                    .toList();
            files.forEach(traits -> hints.addToFile(traits.file().id(), Signal.FILE_CITED, 0.5 / files.size()));
            if (!files.isEmpty()) {
                return;
            }
        }
    }

    private List<StoredFile> definersOf(String name) {
        return definers.computeIfAbsent(name, unused -> catalog.filesProviding(Hashes.key(LinkKeys.symbol(name))));
    }

    private static String moduleOf(StoredFile file) {
        return FileTraits.moduleName(file.path());
    }
}
