package dev.cairn.query.graph;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Hashes;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.Passage;
import dev.cairn.query.FolderScope;
import dev.cairn.query.PathArgument;
import dev.cairn.query.routes.HandledRoute;
import dev.cairn.query.routes.UrlTarget;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what a target argument can mean: a chunk id, a file, a line of a file, a symbol, or the handler of a URL. */
final class TargetResolver {
    private static final Pattern LINE = Pattern.compile("(.+?):(\\d{1,9})(?:[-:]\\d{1,9})?");
    private static final Pattern SYMBOL_IN_FILE = Pattern.compile("([^:#]+\\.\\w+)(?:::|[:#])(\\D.*)");

    private final List<FolderScope> scopes;

    TargetResolver(List<FolderScope> scopes) {
        this.scopes = scopes;
    }

    /** At least one meaning, or else an error that names the nearest symbols. */
    List<GraphTarget> resolve(String argument) {
        List<GraphTarget> found = find(argument);
        if (found.isEmpty()) {
            throw notFound(argument);
        }
        return found;
    }

    /** Every meaning under the first form that has any. */
    List<GraphTarget> find(String argument) {
        List<HandledRoute> routes = UrlTarget.resolve(argument, scopes);
        if (!routes.isEmpty()) {
            return routes.stream()
                    .map(route -> new GraphTarget(route.scope(), List.of(route.handler()), false))
                    .toList();
        }
        boolean couldBePath = argument.contains(".") || argument.contains("/");
        Function<String, List<GraphTarget>> symbols = name -> SymbolLookup.find(scopes, name);
        Stream<Function<String, List<GraphTarget>>> forms = couldBePath
                ? Stream.of(this::exactFile, this::line, this::symbolInFile, symbols, this::fileByEnding)
                : Stream.of(this::chunk, symbols, this::files, this::line);
        return forms.map(form -> form.apply(argument))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private List<GraphTarget> chunk(String argument) {
        OptionalLong id = ChunkIds.parse(argument);
        if (id.isEmpty()) {
            return List.of();
        }
        return scopes.stream()
                .flatMap(scope -> scope.catalog().chunk(id.getAsLong()).stream()
                        .filter(chunk ->
                                scope.contains(scope.catalog().fileOf(chunk).path()))
                        .map(chunk -> new GraphTarget(scope, List.of(GraphTarget.head(scope.catalog(), chunk)), false)))
                .limit(1)
                .toList();
    }

    private List<GraphTarget> files(String argument) {
        List<GraphTarget> exact = exactFile(argument);
        return exact.isEmpty() ? fileByEnding(argument) : exact;
    }

    private List<GraphTarget> exactFile(String argument) {
        return PathArgument.file(argument, scopes).stream()
                .filter(located -> located.scope().contains(located.path()))
                .map(located -> indexed(
                        located.scope(),
                        located.scope().catalog().file(located.path()).orElseThrow()))
                .toList();
    }

    private List<GraphTarget> fileByEnding(String argument) {
        long stem = Hashes.key(LinkKeys.stem(RelativePaths.stem(argument)));
        return scopes.stream()
                .flatMap(scope -> scope.catalog().filesProviding(stem).stream()
                        .filter(file ->
                                scope.contains(file.path()) && file.path().endsWith("/" + argument))
                        .map(file -> GraphTarget.ofFile(scope, file.id())))
                .filter(target -> !target.chunks().isEmpty())
                .toList();
    }

    private static GraphTarget indexed(FolderScope scope, StoredFile file) {
        GraphTarget target = GraphTarget.ofFile(scope, file.id());
        if (target.chunks().isEmpty()) {
            throw ErrorCode.NOT_INDEXED.failure(
                    "%s has no place in the graph: %s. Give another target.",
                    file.path(), Objects.requireNonNullElse(file.reason(), "it is empty"));
        }
        return target;
    }

    private List<GraphTarget> line(String argument) {
        Matcher parts = LINE.matcher(argument);
        return parts.matches()
                ? files(parts.group(1)).stream()
                        .map(file -> innermost(file, Integer.parseInt(parts.group(2))))
                        .toList()
                : List.of();
    }

    private static GraphTarget innermost(GraphTarget file, int line) {
        StoredFile stored = file.scope().catalog().fileOf(file.chunks().get(0));
        if (line < 1 || line > stored.lines()) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "%s has no line %d. Give one from 1 to %d.", stored.path(), line, stored.lines());
        }
        Comparator<Passage> closest = Comparator.<Passage>comparingInt(passage -> distance(passage, line))
                .thenComparing(passage -> passage.contract() == null)
                .thenComparingInt(passage -> passage.extentEndLine() - passage.startLine())
                .thenComparingInt(passage -> -passage.symbol().length());
        return new GraphTarget(
                file.scope(),
                List.of(Collections.min(file.chunks(), Comparator.comparing(Chunk::passage, closest))),
                false);
    }

    private static int distance(Passage passage, int line) {
        return Math.max(0, Math.max(passage.startLine() - line, line - passage.extentEndLine()));
    }

    private List<GraphTarget> symbolInFile(String argument) {
        Matcher parts = SYMBOL_IN_FILE.matcher(argument);
        if (!parts.matches()) {
            return List.of();
        }
        return files(parts.group(1)).stream()
                .flatMap(file -> {
                    FolderScope scope = file.scope();
                    String path = scope.catalog().fileOf(file.chunks().get(0)).path();
                    return SymbolLookup.find(
                                    List.of(new FolderScope(scope.root(), path, scope.catalog())), parts.group(2))
                            .stream()
                            .map(found -> new GraphTarget(scope, found.chunks(), false));
                })
                .toList();
    }

    private CairnException notFound(String argument) {
        if (ChunkIds.parse(argument).isPresent()) {
            return ErrorCode.NOT_FOUND.failure(
                    "No chunk has the id %s: its symbol or file is gone. Search again for a current id.", argument);
        }
        List<String> nearest = SymbolLookup.nearest(scopes, argument);
        String remedy = nearest.isEmpty()
                ? "Give a symbol such as Auth.login, a file's path, path:line or a chunk id; search_code_intent finds them."
                : "The nearest names are: " + String.join(", ", nearest) + ".";
        return ErrorCode.NOT_FOUND.failure(
                "No indexed symbol or file is named `%s`. %s", Texts.abbreviate(argument, 200), remedy);
    }
}
