package dev.cairn.query.graph;

import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.FixtureCatalog;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.generic.GenericLinker;
import dev.cairn.link.java.JavaLinker;
import dev.cairn.link.match.EndpointMatcher;
import dev.cairn.query.Places;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Links a fixture, and gives it the endpoints that its comments spell: "ROUTE GET /a", or "PUBLISH topic Type". */
final class MarkedEndpoints {
    private static final Pattern MARK =
            Pattern.compile("(?://|#) (ROUTE|REQUEST|PUBLISH|CONSUME) (\\S+) (\\S+)( local)?");

    private MarkedEndpoints() {}

    static void link(GraphFixture folder) {
        FixtureCatalog.link(folder.catalog, new JavaLinker(), new GenericLinker());
        try (CatalogReader reader = folder.catalog.read()) {
            folder.catalog.write(writer -> {
                reader.indexedFiles().forEach(file -> writer.setEndpoints(file.id(), of(file, reader), Set.of()));
                writer.matchEndpoints(EndpointMatcher::edges);
            });
        }
    }

    private static List<Endpoint> of(StoredFile file, CatalogReader reader) {
        Lines lines = reader.lines(file.id());
        return MARK.matcher(lines.text())
                .results()
                .map(mark -> {
                    Endpoint.Role role = Endpoint.Role.valueOf(mark.group(1));
                    boolean isEvent = role == Endpoint.Role.PUBLISH || role == Endpoint.Role.CONSUME;
                    int line = lines.lineAt(mark.start());
                    Endpoint.Terms terms = new Endpoint.Terms(
                            role,
                            mark.group(isEvent ? 2 : 3),
                            isEvent ? "" : mark.group(2),
                            "",
                            mark.group(4) == null ? Endpoint.Trait.NONE : Endpoint.Trait.IN_PROCESS);
                    long subject = reader.symbolsNamed(mark.group(3)).stream()
                            .max(Comparator.comparingInt(type -> ProjectFile.closeness(
                                    file.path(), reader.fileOf(type).path())))
                            .map(Chunk::id)
                            .orElse(0L);
                    long chunk = Places.innermost(reader.chunks(file.id()), line)
                            .orElseThrow()
                            .id();
                    return new Endpoint(terms, file.id(), line, chunk, subject);
                })
                .toList();
    }
}
