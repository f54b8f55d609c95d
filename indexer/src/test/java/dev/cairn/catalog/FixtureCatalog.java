package dev.cairn.catalog;

import dev.cairn.api.Mode;
import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.format.Format;
import dev.cairn.link.CatalogProject;
import dev.cairn.link.Linker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Fills a real catalog from texts, for tests of what reads it. */
public final class FixtureCatalog {
    private FixtureCatalog() {}

    public static List<Chunk> put(Catalog catalog, Format format, String path, String text) {
        Lines lines = new Lines(text);
        FileContent content = new FileContent(path, lines, format.extract(path, lines), false);
        List<Chunk> chunks = new ArrayList<>();
        catalog.write(writer -> chunks.addAll(writer.put(
                new FileFingerprint(path, Hashes.content(text), 0, text.length(), Mode.SIGNATURE), content, null)));
        return chunks;
    }

    /** Links every file that is pending, with the first linker that reads its language. */
    public static void link(Catalog catalog, Linker... linkers) {
        try (CatalogReader reader = catalog.read()) {
            CatalogProject project = new CatalogProject("project", reader);
            catalog.write(writer -> {
                for (StoredFile file : reader.filesIn(LinkState.PENDING, Integer.MAX_VALUE)) {
                    CatalogProject.Resolved resolved = Arrays.stream(linkers)
                            .filter(linker -> linker.links(file.language()))
                            .findFirst()
                            .map(linker -> project.link(linker, file))
                            .orElse(new CatalogProject.Resolved(List.of(), List.of(), new long[0], List.of()));
                    writer.setEdges(file.id(), resolved.edges(), resolved.dependencies(), LinkState.FINAL);
                }
            });
        }
    }
}
