package dev.cairn.link.framework;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.FixtureCatalog;
import dev.cairn.catalog.LinkState;
import dev.cairn.core.Lines;
import dev.cairn.core.Workers;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.config.Limits;
import dev.cairn.format.code.CodeFormat;
import dev.cairn.format.code.Snippets;
import dev.cairn.format.registry.Formats;
import dev.cairn.link.LinkPass;
import dev.cairn.link.Linker;
import dev.cairn.link.Lists;
import dev.cairn.link.match.EndpointMatcher;
import dev.cairn.link.match.Route;
import dev.cairn.link.match.RouteTable;
import dev.cairn.link.registry.Linkers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/**
 * Links a small application in a real catalog. Its text holds its files, each after a line "--- path", and what is
 * expected at each line:
 *
 * <ul>
 *   <li>{@code [[route GET /items/{id} Items.get]]}: a route that is declared here, and its handler
 *   <li>{@code [[requests Items.get]]}, {@code [[delivers …]]}, {@code [[injects …]]}: a proven edge from here
 *   <li>{@code [[requests? Items.get]]}: one that is only a guess
 * </ul>
 *
 * A passage that is no symbol goes by its file's path. Anything missing or extra fails.
 */
public final class FrameworkFixture {
    private static final DataDirectory DATA = Snippets.DATA;
    public static final CodeFormat CODE = new CodeFormat(DATA, Limits.DEFAULTS);
    public static final List<Linker> LINKERS = Linkers.all(CODE);

    public static final Formats FORMATS = new Formats(DATA, ConfigFile.of(DATA), Limits.DEFAULTS, path -> false);
    private static final Pattern MARKER =
            Pattern.compile(" ?\\[\\[((?:route|requests|delivers|injects)\\?? .+?)]](?!])");
    private static final Set<LinkType> TYPES = Set.of(LinkType.REQUESTS, LinkType.DELIVERS, LinkType.INJECTS);

    private FrameworkFixture() {}

    public static void check(String application) {
        Map<String, String> files = files(application);
        List<String> expected = new ArrayList<>();
        files.forEach((path, text) -> {
            Lines lines = new Lines(text);
            MARKER.matcher(text)
                    .results()
                    .forEach(found -> expected.add(path + ":" + lines.lineAt(found.start(1)) + " " + found.group(1)));
        });
        assertThat(expected).as("markers").isNotEmpty();
        assertThat(found(application)).containsExactlyInAnyOrderElementsOf(expected);
    }

    /** Each route and edge, as "path:line" and the text of its marker. */
    public static List<String> found(String application) {
        return linked(application, FrameworkFixture::describe);
    }

    public static <T> T linked(String application, Function<CatalogReader, T> reading) {
        Path stores = newFolder();
        try (Catalog catalog = new Catalog(stores, WriteGate.OPEN)) {
            files(application)
                    .forEach((path, text) ->
                            put(catalog, path, MARKER.matcher(text).replaceAll("")));
            link(catalog);
            return catalog.query(reading);
        } finally {
            FileUtils.deleteQuietly(stores.toFile());
        }
    }

    public static void put(Catalog catalog, String path, String text) {
        FixtureCatalog.put(catalog, FORMATS.of(path), path, text);
    }

    public static void link(Catalog catalog) {
        try (Workers workers = new Workers(1)) {
            LinkPass pass = new LinkPass("project", catalog, LINKERS, EndpointMatcher::edges, workers);
            for (LinkState state : List.of(LinkState.PENDING, LinkState.DEFERRED)) {
                while (pass.remaining(state) > 0) {
                    pass.advance(state, 1, () -> false);
                }
            }
        }
    }

    public static List<String> describe(CatalogReader catalog) {
        Set<String> found = new TreeSet<>();
        for (Route route : new RouteTable(catalog.endpoints()).routes()) {
            found.add("%s:%s route %s %s %s"
                    .formatted(
                            route.path(),
                            route.declaration().line(),
                            route.method(),
                            route.pattern(),
                            label(catalog, route.handler())));
        }
        List<Edge> edges = new ArrayList<>();
        catalog.forEachEdge(edges::add);
        for (Edge edge : Lists.filter(edges, each -> TYPES.contains(each.type()))) {
            found.add("%s:%s %s%s %s"
                    .formatted(
                            catalog.fileOf(catalog.chunk(edge.from()).orElseThrow())
                                    .path(),
                            edge.line(),
                            edge.type().name().toLowerCase(Locale.ROOT),
                            edge.resolution() == Resolution.RESOLVED ? "" : "?",
                            label(catalog, edge.to())));
        }
        return List.copyOf(found);
    }

    public static Map<String, String> files(String application) {
        Map<String, String> files = new LinkedHashMap<>();
        for (String part : Splitter.onPattern("(?m)^--- ").omitEmptyStrings().split(application)) {
            files.put(part.substring(0, part.indexOf('\n')), part.substring(part.indexOf('\n') + 1));
        }
        return files;
    }

    private static Path newFolder() {
        try {
            return Files.createTempDirectory("frameworks");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String label(CatalogReader catalog, long id) {
        Chunk chunk = catalog.chunk(id).orElseThrow();
        return chunk.passage().symbol().isEmpty()
                ? catalog.fileOf(chunk).path()
                : chunk.passage().symbol();
    }
}
