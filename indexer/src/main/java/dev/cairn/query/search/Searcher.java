package dev.cairn.query.search;

import dev.cairn.api.Cancellation;
import dev.cairn.api.Confidence;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.query.FolderScope;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs search_code_intent over some folders. */
public final class Searcher {
    private static final int LEAST_FILES_RANKED = 24;
    private static final int MAX_ALSO = 4;
    /** How far below its file's best passage another may score and still be named. */
    private static final double ALSO_MARGIN = 1.5;

    /** The sum of evidence that is shown as 0.5. */
    private static final double EVEN_SCORE = 3;

    private static final int RELATED_SEEDS = 3;
    private static final int MAX_RELATED = 6;
    private static final Duration EXACT_TIME = Duration.ofSeconds(25);
    /** Its caller has also waited for those files to be indexed. */
    private static final Duration EXACT_TIME_IN_FILES = Duration.ofSeconds(15);

    private Searcher() {}

    /** {@code notes} is told what was not searched, where that bears on the answer. */
    public static SearchResult search(
            SearchRequest request, List<SearchScope> folders, Cancellation cancellation, Consumer<String> notes) {
        List<FolderScope> scopes = folders.stream().map(SearchScope::scope).toList();
        List<SearchFilter> filters = folders.stream()
                .map(folder -> new SearchFilter(request, folder, scopes))
                .toList();
        Unsearched unsearched = new Unsearched(request, filters);
        SearchResult result = request.exact() || request.regex()
                ? new ExactSearch(request, EXACT_TIME).run(filters, unsearched, cancellation)
                : withRoutes(request, filters, cancellation, notes);
        unsearched.notes(result).forEach(notes);
        return result;
    }

    /** Searches files that the caller has chosen by the request's `kind`, `path` and `exclude`. They have no routes. */
    public static SearchResult searchFiles(
            SearchRequest given, SearchScope files, Cancellation cancellation, Consumer<String> notes) {
        SearchRequest request = new SearchRequest(
                given.query(),
                null,
                given.limit(),
                given.offset(),
                null,
                List.of(),
                given.tests(),
                given.language(),
                null,
                0,
                given.exact(),
                given.regex(),
                given.maxChars());
        List<SearchFilter> filters = List.of(new SearchFilter(request, files, List.of(files.scope())));
        Unsearched unsearched = new Unsearched(request, filters);
        SearchResult result = request.exact() || request.regex()
                ? new ExactSearch(request, EXACT_TIME_IN_FILES).run(filters, unsearched, cancellation)
                : ranked(request, filters, cancellation);
        unsearched.notes(result).forEach(notes);
        return result;
    }

    /** Throws if the request's expression is not valid. */
    public static void check(SearchRequest request) {
        if (request.regex()) {
            Expressions.compile(request.query());
        }
    }

    /** The handlers of a URL stand before all that is ranked. */
    private static SearchResult withRoutes(
            SearchRequest request, List<SearchFilter> filters, Cancellation cancellation, Consumer<String> notes) {
        RouteSearch routes = RouteSearch.of(request.query(), filters, notes);
        if (routes.handlers().isEmpty()) {
            return ranked(request, filters, cancellation);
        }
        List<SearchResult.Hit> handlers = routes.hits();
        Set<String> ids = handlers.stream().map(SearchResult.Hit::id).collect(Collectors.toSet());
        List<Candidate> ranked = routes.isWholeAnswer()
                ? List.of()
                : rank(parse(request, filters), filters, request.offset() + request.limit(), cancellation);
        Stream<SearchResult.Hit> others =
                Group.allOf(ranked).stream().map(Searcher::hit).filter(hit -> !ids.contains(hit.id()));
        List<SearchResult.Hit> page = Stream.concat(handlers.stream(), others)
                .skip(request.offset())
                .limit(request.limit())
                .toList();
        List<SearchResult.Related> related = routes.registrations(filters).stream()
                .filter(other -> request.depth() > 0
                        && page.stream().anyMatch(hit -> hit.id().equals(other.of())))
                .toList();
        return new SearchResult(page.isEmpty() ? Confidence.NONE : Confidence.HIGH, null, page, related);
    }

    private static SearchResult ranked(SearchRequest request, List<SearchFilter> filters, Cancellation cancellation) {
        SearchQuery query = parse(request, filters);
        List<Group> ranked = Group.allOf(rank(query, filters, request.offset() + request.limit(), cancellation));
        List<Group> page =
                ranked.stream().skip(request.offset()).limit(request.limit()).toList();
        preload(page, cancellation);
        Confidence confidence = page.isEmpty() ? Confidence.NONE : ConfidenceJudge.of(query, ranked);

        List<SearchResult.Related> related =
                confidence == Confidence.HIGH && request.depth() > 0 ? related(page, request.depth()) : List.of();
        boolean onSubject = confidence == Confidence.HIGH
                || (confidence == Confidence.LOW && ConfidenceJudge.matchesComplaint(query, ranked));
        return new SearchResult(
                confidence, onSubject, null, page.stream().map(Searcher::hit).toList(), related);
    }

    private static void preload(List<Group> page, Cancellation cancellation) {
        page.stream()
                .map(Group::best)
                .collect(Collectors.groupingBy(
                        Candidate::source,
                        Collectors.mapping(best -> best.traits().file(), Collectors.toSet())))
                .forEach((source, files) -> source.folder
                        .scope()
                        .catalog()
                        .preload(List.copyOf(files), source.folder.workers(), cancellation));
    }

    private static SearchQuery parse(SearchRequest request, List<SearchFilter> filters) {
        return SearchQuery.of(
                request.query(),
                filters.stream().anyMatch(filter -> filter.folder.isRemote()),
                FolderLanguages.of(
                        filters.stream().map(filter -> filter.folder.words()).toList()));
    }

    static List<Candidate> rank(SearchQuery query, List<SearchFilter> filters, int wanted, Cancellation cancellation) {
        List<Candidates> candidates =
                filters.stream().map(filter -> new Candidates(filter, query)).toList();
        int files = Math.max(LEAST_FILES_RANKED, wanted + wanted / 2);

        candidates.forEach(Candidates::awaitMeaning);
        Candidates.Scales scales = Candidates.Scales.of(candidates);
        cancellation.check();
        return candidates.stream()
                .flatMap(folder -> new PassageRanker(query, folder, scales, files).rank().stream())
                .sorted(Candidate.BEST_FIRST)
                .toList();
    }

    private static SearchResult.Hit hit(Group group) {
        Candidate best = group.best();
        List<String> matched = new ArrayList<>();
        if (best.get(Signal.WORDS) + best.get(Signal.REPORT_WORDS) > 0) {
            matched.add("words");
        }
        if (best.get(Signal.MEANING) + best.get(Signal.REPORT_MEANING) > 0) {
            matched.add("meaning");
        }
        if (best.get(Signal.DEFINES_QUERY) + best.get(Signal.DEFINES_MENTIONED) + best.get(Signal.FILE_SPELT_OUT) > 0) {
            matched.add("name");
        }
        List<Chunk> also = group.passages().stream()
                .skip(1)
                .filter(other -> other.score() > best.score() - ALSO_MARGIN)
                .limit(MAX_ALSO)
                .map(Candidate::chunk)
                .toList();
        double score = 1 / (1 + Math.exp((EVEN_SCORE - group.score()) / 2));
        return Hits.of(best.source().folder.scope(), best.chunk(), score, Snippet.of(best), matched, also, null, null);
    }

    /** Only from the best hit's folder, and only what the request's filters allow. */
    private static List<SearchResult.Related> related(List<Group> page, int depth) {
        Candidates source = page.get(0).best().source();
        List<Chunk> shown = page.stream()
                .map(Group::best)
                .filter(candidate -> candidate.source() == source)
                .map(Candidate::chunk)
                .toList();
        List<Chunk> seeds = shown.stream().limit(RELATED_SEEDS).toList();
        return source.folder
                .neighbours()
                .related(seeds, depth, 2 * MAX_RELATED * depth)
                .filter(related -> {
                    long id = ChunkIds.parse(related.id()).orElse(0);
                    return source.allowed.containsKey(ChunkIds.fileOf(id))
                            && shown.stream().noneMatch(hit -> hit.id() == id);
                })
                .limit((long) MAX_RELATED * depth)
                .toList();
    }
}
