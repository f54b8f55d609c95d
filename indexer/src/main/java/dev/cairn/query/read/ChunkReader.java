package dev.cairn.query.read;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.FileRef;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Texts;
import dev.cairn.query.FolderScope;
import dev.cairn.query.PathArgument;
import dev.cairn.query.cite.Citation;
import dev.cairn.query.cite.CitedFile;
import dev.cairn.query.cite.Part;
import dev.cairn.query.graph.GraphTarget;
import dev.cairn.query.graph.HandlerRoutes;
import dev.cairn.query.graph.TargetResolver;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds what one request of read_chunk names, and reads it.
 *
 * @param whyAbsent explains a path that no catalog has
 */
public record ChunkReader(
        ReadRequest request, List<FolderScope> scopes, Function<FileRef, String> whyAbsent, Consumer<String> notes) {
    private static final int MAX_CANDIDATES = 8;
    private static final int MAX_DEFINITIONS = 20;

    /**
     * The files that a request names by id or by path, be they indexed or not: the caller brings them up to date before
     * reading. Those that it names otherwise are checked once they are cited.
     */
    public static List<FileRef> filesOf(ReadRequest request, List<FolderScope> scopes) {
        Optional<Integer> fileId = Citation.idIn(request.target()).map(id -> ChunkIds.fileOf(parseId(id)));
        Stream<FileRef> byId = scopes.stream()
                .flatMap(scope ->
                        fileId
                                .flatMap(scope.catalog()::file)
                                .map(file -> new FileRef(scope.root(), file.path()))
                                .stream());
        Stream<FileRef> byPath = Stream.of(
                        request.target(), Citation.of(request.target()).path())
                .filter(path -> fileId.isEmpty())
                .flatMap(path -> PathArgument.inside(path, scopes).stream())
                .filter(located -> located.scope().tree().exists(located.absolute())
                        || located.scope().catalog().file(located.path()).isPresent())
                .map(located -> new FileRef(located.scope().root(), located.path()));
        return Stream.concat(byId, byPath).toList();
    }

    public ReadResult read() {
        String target = request.target();
        if (target.isBlank()) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "Say what to read: an id, a symbol, or a path with optional lines or a page.");
        }
        Optional<CitedFile> exact = request.id() == null ? CitedFile.at(target, scopes) : Optional.empty();
        if (exact.isPresent()) {
            return read(exact.get());
        }
        Optional<String> id = Citation.idIn(target);
        if (id.isPresent()) {
            return readId(id.get());
        }
        TargetResolver resolver = new TargetResolver(scopes, notes);
        List<GraphTarget> named = resolver.named(target.strip());
        List<CitedFile> files = named.isEmpty() ? CitedFile.find(target, scopes, notes) : List.of();
        if (!files.isEmpty()) {
            return read(CitedFile.only(target, files, scopes));
        }
        List<GraphTarget> meanings = named.isEmpty() ? resolver.find(target) : named;
        if (meanings.isEmpty()) {
            throw notFound(target, resolver);
        }
        return partAskedFor().map(part -> readInFileOf(meanings, part)).orElseGet(() -> read(meanings));
    }

    /** Lines count from the top of the file, as in the reply that was cut. */
    private ReadResult readInFileOf(List<GraphTarget> meanings, Part part) {
        List<CitedFile> files = meanings.stream()
                .flatMap(meaning -> meaning.chunks().stream()
                        .map(chunk -> new CitedFile(
                                meaning.scope(), meaning.scope().catalog().fileOf(chunk), part)))
                .distinct()
                .toList();
        return read(CitedFile.only(request.target(), files, scopes));
    }

    public ReadResult read(CitedFile cited) {
        Part part = partAskedFor().orElse(cited.part());
        return part instanceof Part.Name
                ? read(TargetResolver.in(cited))
                : reader(cited.scope(), cited.file()).read(part);
    }

    /** The arguments win over what a citation says. */
    private Optional<Part> partAskedFor() {
        if (request.fromS() != null || request.toS() != null) {
            return Optional.of(new Part.Time(
                    Objects.requireNonNullElse(request.fromS(), 0.0),
                    Objects.requireNonNullElse(request.toS(), Double.MAX_VALUE)));
        }
        if (request.page() != null) {
            return Optional.of(new Part.Page(request.page()));
        }
        if (request.heading() != null) {
            return Optional.of(new Part.Section(request.heading()));
        }
        return request.startLine() == null && request.endLine() == null
                ? Optional.empty()
                : Optional.of(new Part.Span(
                        Objects.requireNonNullElse(request.startLine(), 1),
                        Objects.requireNonNullElse(request.endLine(), Integer.MAX_VALUE)));
    }

    private ReadResult read(List<GraphTarget> meanings) {
        if (meanings.size() > TargetResolver.FEW) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "`%s` has %d meanings: %s. Give one of these, or a fuller name.",
                    Texts.abbreviate(request.target(), 200),
                    meanings.size(),
                    Texts.listing(meanings.stream().map(this::describe).toList(), MAX_CANDIDATES));
        }
        int definitions =
                meanings.stream().mapToInt(meaning -> meaning.chunks().size()).sum();
        if (definitions > MAX_DEFINITIONS) {
            notes.accept("Of %d definitions of `%s`, the first %d are read. Give its parameters' types for another."
                    .formatted(definitions, Texts.abbreviate(request.target(), 200), MAX_DEFINITIONS));
        }
        meanings.stream().flatMap(HandlerRoutes::describe).forEach(notes);
        List<ReadResult> all = meanings.stream()
                .flatMap(meaning -> meaning.chunks().stream().map(chunk -> read(meaning.scope(), chunk)))
                .limit(MAX_DEFINITIONS)
                .toList();
        return all.get(0).withNamesakes(all.subList(1, all.size()));
    }

    private String describe(GraphTarget meaning) {
        Chunk chunk = meaning.chunks().get(0);
        return "%s (%s%s:%d)"
                .formatted(
                        chunk.passage().symbol(),
                        scopes.size() > 1 ? meaning.scope().root() + "/" : "",
                        meaning.scope().catalog().fileOf(chunk).path(),
                        chunk.passage().nameLine());
    }

    private ReadResult read(FolderScope scope, Chunk chunk) {
        return reader(scope, scope.catalog().fileOf(chunk)).read(chunk);
    }

    private FileReader reader(FolderScope scope, StoredFile file) {
        return new FileReader(scope, file, request.contextLines());
    }

    public ReadResult readId(String written) {
        long id = parseId(written);
        for (FolderScope scope : scopes) {
            Optional<Chunk> chunk = scope.catalog().chunk(id);
            if (chunk.isPresent()) {
                // Only `path` takes lines.
                return partAskedFor()
                        .filter(part -> request.id() == null)
                        .map(part -> reader(scope, scope.catalog().fileOf(chunk.get()))
                                .read(part))
                        .orElseGet(() -> read(scope, chunk.get()));
            }
        }
        for (FolderScope scope : scopes) {
            Optional<StoredFile> file = scope.catalog().file(ChunkIds.fileOf(id));
            if (file.filter(StoredFile::isSkippedText).isPresent()) {
                FileReader reader = reader(scope, file.get());
                int line = (int) id;
                if (line >= 1 && line <= reader.lines()) {
                    return reader.read(new Part.Span(line, line));
                }
            }
            if (file.isPresent()) {
                throw ErrorCode.NOT_FOUND.failure((file.get().isIndexed()
                                ? "Chunk %s is gone: it was removed from %s, renamed, or given other parameters. Search again, or ask expand_graph for that file's outline."
                                : "Chunk %s is gone: its file %s was deleted or is no longer indexed. Search again.")
                        .formatted(written, file.get().path()));
            }
        }
        throw unknownId(written, "");
    }

    private CairnException notFound(String target, TargetResolver resolver) {
        String path = Citation.of(target).path();
        boolean isPath = path.contains("/") || path.contains("\\");
        String files = CitedFile.namesakes(target, scopes);
        String nearest = files.isEmpty() && !isPath ? resolver.nearest(path) : files;
        if (request.id() != null && !isPath) {
            return unknownId(target, nearest);
        }
        CitedFile.requireInside(target, scopes);
        PathArgument.Located located = PathArgument.candidates(path, scopes).get(0);
        return ErrorCode.NOT_FOUND.failure(
                "Cannot read %s: %s%s%s",
                Texts.abbreviate(target, 200),
                isPath ? "" : "no symbol has that name, and ",
                whyAbsent.apply(new FileRef(located.scope().root(), located.path())),
                nearest);
    }

    private static long parseId(String written) {
        return ChunkIds.parse(written).orElseThrow();
    }

    private static CairnException unknownId(String written, String nearest) {
        return ErrorCode.NOT_FOUND.failure(
                "Unknown chunk id `%s`. Use an id from search_code_intent or expand_graph, or give a symbol or a path.%s",
                Texts.abbreviate(written, 80), nearest);
    }
}
