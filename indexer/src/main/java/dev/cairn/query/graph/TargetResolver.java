package dev.cairn.query.graph;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import dev.cairn.query.FolderScope;
import dev.cairn.query.cite.Citation;
import dev.cairn.query.cite.CitedFile;
import dev.cairn.query.cite.Part;
import dev.cairn.query.cite.Sections;
import dev.cairn.query.routes.UrlTarget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what a target argument can mean: a chunk id, a file or a part of one, a symbol, or the handler of a URL. */
public final class TargetResolver {
    /** So many meanings of one target are each answered. */
    public static final int FEW = 5;

    private static final Pattern PLACE_IN_BRACKETS = Pattern.compile(":\\d[\\d:-]{0,20}\\)$");

    private final List<FolderScope> scopes;
    private final Consumer<String> notes;
    private final Map<String, List<GraphTarget>> symbolsByName = new HashMap<>();

    /** For a caller that only asks whether a target has a meaning. */
    TargetResolver(List<FolderScope> scopes) {
        this(scopes, note -> {});
    }

    /** {@code notes} is told where a path was taken for another. */
    public TargetResolver(List<FolderScope> scopes, Consumer<String> notes) {
        this.scopes = scopes;
        this.notes = notes;
    }

    /** At least one meaning, or else an error that names the nearest symbols. */
    List<GraphTarget> resolve(String argument) {
        List<GraphTarget> found = find(argument);
        if (found.isEmpty()) {
            CitedFile.requireInside(argument, scopes);
            throw notFound(argument);
        }
        return found;
    }

    /** Every meaning under the first form that has any. */
    public List<GraphTarget> find(String argument) {
        return find(argument, notes);
    }

    /** The same with no notes, for a caller that only asks whether a target has a meaning. */
    List<GraphTarget> peek(String argument) {
        return find(argument, note -> {});
    }

    private List<GraphTarget> find(String argument, Consumer<String> told) {
        return first(
                argument,
                Stream.of(
                        this::handlers,
                        this::chunk,
                        this::exactFile,
                        this::symbols,
                        text -> inScope(CitedFile.findWithin(text, scopes, told)),
                        this::citedSymbol));
    }

    /** Like {@link #find}, for a URL or a symbol's name alone. */
    public List<GraphTarget> named(String argument) {
        return first(argument, Stream.of(this::handlers, this::symbols));
    }

    /** What a citation means in the graph. */
    public static List<GraphTarget> in(CitedFile cited) {
        FolderScope scope = cited.scope();
        StoredFile file = cited.file();
        GraphTarget whole = GraphTarget.ofFile(scope, file.id());
        if (whole.chunks().isEmpty()) {
            throw ErrorCode.NOT_INDEXED.failure(
                    "%s has no place in the graph: %s. Give another target.",
                    file.path(), Objects.requireNonNullElse(file.reason(), "it has no text"));
        }
        Function<Chunk, List<GraphTarget>> only =
                chunk -> List.of(new GraphTarget(scope, List.of(GraphTarget.head(scope.catalog(), chunk)), false));
        Sections sections = new Sections(file, scope.catalog().chunks(file.id()));
        Part part = cited.part() instanceof Part.Rows rows
                ? sections.rows(rows, scope.catalog().lines(file.id()))
                : cited.part();
        if (part instanceof Part.Line line) {
            return only.apply(innermost(whole, file, line.number()));
        }
        if (part instanceof Part.Span span) {
            return spanning(sections.chunks(), span)
                    .map(only)
                    .orElseGet(() -> span.first() == 1 && span.last() >= file.lines()
                            ? List.of(whole)
                            : only.apply(innermost(whole, file, span.first())));
        }
        if (part instanceof Part.Page page) {
            return only.apply(sections.page(page.number()));
        }
        if (part instanceof Part.Time time) {
            return only.apply(startingNearest(sections.during(time), time.fromS()));
        }
        if (part instanceof Part.Section section) {
            return only.apply(sections.section(section.heading()));
        }
        if (part instanceof Part.Name name) {
            List<GraphTarget> symbols = symbolsIn(cited, name.name());
            return symbols.isEmpty() ? only.apply(sections.section(name.name())) : symbols;
        }
        return List.of(whole);
    }

    /** A space and a sentence on the symbols that are spelt most like an unknown one, or else "". */
    public String nearest(String argument) {
        List<String> nearest = SymbolLookup.nearest(scopes, argument);
        return nearest.isEmpty() ? "" : " The nearest names are: " + String.join(", ", nearest) + ".";
    }

    private static List<GraphTarget> first(String argument, Stream<Function<String, List<GraphTarget>>> forms) {
        return forms.map(form -> form.apply(argument))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private List<GraphTarget> handlers(String argument) {
        return UrlTarget.resolve(argument, scopes).stream()
                .map(route -> new GraphTarget(route.scope(), List.of(route.handler()), false))
                .toList();
    }

    private List<GraphTarget> chunk(String argument) {
        Optional<Long> id =
                Citation.idIn(argument).map(written -> ChunkIds.parse(written).orElseThrow());
        return scopes.stream()
                .flatMap(scope -> id.flatMap(scope.catalog()::chunk).stream()
                        .filter(chunk ->
                                scope.contains(scope.catalog().fileOf(chunk).path()))
                        .map(chunk -> new GraphTarget(scope, List.of(GraphTarget.head(scope.catalog(), chunk)), false)))
                .limit(1)
                .toList();
    }

    /** A bare word is a symbol before it is a file. */
    private List<GraphTarget> exactFile(String argument) {
        return argument.contains(".") || argument.contains("/")
                ? inScope(CitedFile.at(argument, scopes).stream().toList())
                : List.of();
    }

    /** The brackets of "run (jobs.py:12)" hold a place, and no parameters. */
    private List<GraphTarget> symbols(String argument) {
        return symbolsByName.computeIfAbsent(
                argument, name -> PLACE_IN_BRACKETS.matcher(name).find() ? List.of() : SymbolLookup.find(scopes, name));
    }

    /** Of files that fit equally, those that have no such part drop out. */
    private static List<GraphTarget> inScope(List<CitedFile> files) {
        List<GraphTarget> found = new ArrayList<>();
        List<CairnException> failures = new ArrayList<>();
        for (CitedFile file : files) {
            try {
                found.addAll(file.scope().contains(file.file().path()) ? in(file) : List.of());
            } catch (CairnException e) {
                failures.add(e);
            }
        }
        if (found.isEmpty() && !failures.isEmpty()) {
            throw failures.get(0);
        }
        return found;
    }

    /** A name in quotes, or with the lines that a list of edges gives it. */
    private List<GraphTarget> citedSymbol(String argument) {
        Citation citation = Citation.of(argument);
        Part part = citation.part();
        int line = part instanceof Part.Span span ? span.first() : part instanceof Part.Line one ? one.number() : 0;
        if (citation.path().equals(argument) || (line == 0 && !part.equals(Part.WHOLE))) {
            return List.of();
        }
        return symbols(citation.path()).stream()
                .map(target -> new GraphTarget(
                        target.scope(),
                        target.chunks().stream()
                                .filter(chunk -> line == 0 || distance(chunk.passage(), line) == 0)
                                .toList(),
                        false))
                .filter(target -> !target.chunks().isEmpty())
                .toList();
    }

    private static List<GraphTarget> symbolsIn(CitedFile cited, String name) {
        FolderScope scope = cited.scope();
        return SymbolLookup.find(
                        List.of(new FolderScope(scope.root(), cited.file().path(), scope.catalog())), name)
                .stream()
                .map(found -> new GraphTarget(scope, found.chunks(), false))
                .toList();
    }

    /** The chunk that a reply cites by these very lines. */
    private static Optional<Chunk> spanning(List<Chunk> chunks, Part.Span span) {
        return chunks.stream()
                .filter(chunk -> chunk.passage().startLine() == span.first()
                        && (chunk.passage().endLine() == span.last()
                                || chunk.passage().extentEndLine() == span.last()))
                .max(Comparator.comparingInt(chunk -> chunk.passage().symbol().length()));
    }

    private static Chunk startingNearest(List<Chunk> timed, double second) {
        return Collections.min(
                timed,
                Comparator.comparingDouble(chunk -> Math.abs(Math.floor(
                                Objects.requireNonNull(chunk.passage().time()).startS())
                        - second)));
    }

    private static Chunk innermost(GraphTarget whole, StoredFile file, int line) {
        if (line < 1 || line > file.lines()) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "%s has no line %d. Give one from 1 to %d.", file.path(), line, file.lines());
        }
        Comparator<Passage> closest = Comparator.<Passage>comparingInt(passage -> distance(passage, line))
                .thenComparing(passage -> passage.contract() == null)
                .thenComparingInt(passage -> passage.extentEndLine() - passage.startLine())
                .thenComparingInt(passage -> -passage.symbol().length());
        return Collections.min(whole.chunks(), Comparator.comparing(Chunk::passage, closest));
    }

    private static int distance(Passage passage, int line) {
        return Math.max(0, Math.max(passage.startLine() - line, line - passage.extentEndLine()));
    }

    private CairnException notFound(String argument) {
        if (ChunkIds.parse(argument).isPresent()) {
            return ErrorCode.NOT_FOUND.failure(
                    "No chunk has the id %s: its symbol or file is gone. Search again for a current id.", argument);
        }
        String files = CitedFile.namesakes(argument, scopes);
        String nearest = files.isEmpty() ? nearest(argument) : files;
        String remedy = nearest.isEmpty()
                ? " Give a symbol such as Auth.login, a file's path, path:line or a chunk id; search_code_intent finds them."
                : nearest;
        return ErrorCode.NOT_FOUND.failure(
                "No indexed symbol or file is named `%s`.%s", Texts.abbreviate(argument, 200), remedy);
    }
}
