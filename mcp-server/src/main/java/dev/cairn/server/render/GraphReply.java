package dev.cairn.server.render;

import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.GraphResult.Entity;
import dev.cairn.api.HttpRoute;
import dev.cairn.api.Place;
import dev.cairn.api.ProjectMap;
import dev.cairn.api.Review;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes what expand_graph found, grouped by file so that no path is repeated. */
public record GraphReply(GraphRequest request, GraphResult result, Envelope envelope) {
    static final int MAX_TARGETS = 4;
    private static final String NO_SOURCE = "truncated: only the source of those lines; raise max_chars.\n";

    public static String write(GraphRequest request, GraphResult result, Envelope envelope) {
        ProjectMap map = result.map();
        if (map != null) {
            return envelope.json()
                    ? new MapJson(result, map, request.offset(), envelope).write()
                    : new MapText(map, request.offset(), result.total(), envelope).write();
        }
        return envelope.json()
                ? new GraphJson(request, result, envelope).write()
                : new GraphReply(request, result, envelope).text();
    }

    private boolean isPaged() {
        return request.relation() != null;
    }

    private String text() {
        List<Place> candidates = result.candidates();
        List<Place> symbols = result.symbols();
        List<Entity> entities = result.entities();
        if (candidates != null && !candidates.isEmpty()) {
            return new CandidateList(this, candidates).write();
        }
        if (result.routes() != null && request.relation() == Relation.ROUTES) {
            return routes(result.routes());
        }
        if (symbols != null && request.relation() == Relation.UNUSED) {
            return unused(symbols);
        }
        if (symbols != null) {
            return envelope.text(symbols.size(), count -> outline(symbols.subList(0, count)) + rest(count, "symbol"));
        }
        if (request.to() != null) {
            return envelope.text(edgeList().path());
        }
        if (entities != null && !entities.isEmpty() && request.relation() == Relation.ENTITIES) {
            return envelope.text(entities.size(), count -> entities(entities.subList(0, count)) + rest(count, "item"));
        }
        if (result.history() != null) {
            return envelope.text(size(), count -> targets() + history(count) + rest(count, "commit"));
        }
        Review review = result.review();
        if (review != null && review.changes().isEmpty()) {
            return envelope.text(review.base() == null ? "No uncommitted changes." : "No changes.");
        }
        ReviewText changes = review == null ? null : new ReviewText(review, envelope);
        String head = (changes == null ? targets() : changes.changes(envelope.maxChars() / 3)) + totals(hasMentions());
        String tests = changes == null
                ? tests(envelope.maxChars() / 2)
                : changes.routes(envelope.maxChars() / 6) + tests(envelope.maxChars() * 2 / 5);
        return withMentions(
                edgeList().size(),
                (count, detail) -> head + edges(count, detail, tests, rest(count, "edge"), new HashSet<>()));
    }

    private String history(int count) {
        return new HistoryText(Objects.requireNonNull(result.history()), result.total(), envelope).write(count);
    }

    private String routes(List<HttpRoute> routes) {
        RouteReply reply = new RouteReply(envelope);
        List<HttpRoute> nearest = Objects.requireNonNullElse(result.nearestRoutes(), List.of());
        return nearest.isEmpty()
                ? envelope.text(
                        routes.size(),
                        count -> totals(false) + reply.lines(routes.subList(0, count)) + rest(count, "route"))
                : envelope.text(
                        nearest.size(),
                        count -> "No route matches this URL. These do not match, but are the nearest:\n"
                                + reply.lines(nearest.subList(0, count)));
    }

    private String unused(List<Place> symbols) {
        return envelope.text(symbols.size(), count -> {
            StringBuilder out = new StringBuilder(
                    "unused: %s (symbols with no edge, no mention, and no role as an entry point, override or exported API)\n"
                            .formatted(result.total() == 0 ? "none" : result.total()));
            Cite.group(symbols.subList(0, count), place -> envelope.path(place.root(), place.path()))
                    .forEach((file, inFile) -> out.append(file + "\n")
                            .append(Cite.linePer(
                                    inFile,
                                    place -> " "
                                            + Cite.join(
                                                    Cite.within(place),
                                                    place.kind(),
                                                    Cite.name(place.symbol(), null)))));
            return out + rest(count, "symbol");
        });
    }

    /** Edges come before all but a few mentions. Uses lose their detail if all of them then fit. */
    String withMentions(int edges, BiFunction<Integer, Detail, String> body) {
        MentionList mentions = new MentionList(request, result, envelope);
        String detailed = body.apply(edges, Detail.FULL);
        String whole = detailed + mentions.write(mentions.wanted(), false);
        if (envelope.fits(whole)) {
            return envelope.text(whole);
        }
        int least = mentions.least();
        for (Detail detail : details()) {
            String all = body.apply(edges, detail) + (detail == Detail.PLACES ? NO_SOURCE : "");
            IntFunction<String> text = count -> all + mentions.write(count, detail != Detail.FULL);
            if (envelope.fits(text.apply(least))) {
                return envelope.text(text.apply(
                        Envelope.largest(least, mentions.wanted(), count -> envelope.fits(text.apply(count)))));
            }
        }
        String few = mentions.write(least, false);
        return envelope.text(edges, count -> (count == edges ? detailed : body.apply(count, Detail.FULL)) + few);
    }

    /** In the order to try. A rename needs room for its mentions more than the names of symbols. */
    private List<Detail> details() {
        if (request.relation() == Relation.REFERENCES) {
            return List.of(Detail.SOURCE, Detail.FULL, Detail.PLACES);
        }
        return request.relation() == Relation.CALLERS || request.relation() == Relation.IMPACT
                ? List.of(Detail.FULL, Detail.PLACES)
                : List.of(Detail.FULL);
    }

    private String edges(int count, Detail detail, String tests, String rest, Set<String> said) {
        EdgeList edges = edgeList();
        int left = edges.size() - Math.max(count, result.edges().size());
        String cut = rest.isEmpty() && left > 0
                ? "truncated: %s; raise max_chars.".formatted(Cite.count(left, "more edge"))
                : rest;
        return edges.grouped(Math.min(count, edges.size()), detail, said) + tests + (cut.isEmpty() ? "" : cut + "\n");
    }

    private EdgeList edgeList() {
        return new EdgeList(request, result, envelope);
    }

    boolean hasMentions() {
        return Objects.requireNonNullElse(result.mentionsTotal(), 0) > 0;
    }

    /** A setting's targets are where it is set, which is half the answer. */
    static boolean isSetting(GraphResult result) {
        return !result.targets().isEmpty() && result.targets().get(0).kind().equals(Place.SETTING);
    }

    private String setIn(int count) {
        int others = result.targets().size() - count;
        return "set in: %d\n".formatted(result.targets().size())
                + Cite.linePer(
                        result.targets().subList(0, count),
                        place -> envelope.cite(place) + " — "
                                + Cite.line(Objects.requireNonNullElse(place.signature(), "")))
                + (others > 0 ? "truncated: %s; raise max_chars.\n".formatted(Cite.count(others, "more line")) : "");
    }

    private String targets() {
        if (isSetting(result)) {
            return setIn(Envelope.largest(
                    1, result.targets().size(), count -> setIn(count).length() <= envelope.maxChars() / 2));
        }
        String shown = Cite.linePer(result.targets().stream().limit(MAX_TARGETS).toList(), this::describe);
        int others = result.targets().size() - MAX_TARGETS;
        return others > 0 ? shown + "and " + Cite.count(others, "more target") + "\n" : shown;
    }

    /** Says "none" only if nothing else in the reply may be a use. */
    private String totals(boolean hasMentions) {
        Relation relation = request.relation();
        String own = relation == null ? "" : Cite.word(relation);
        String others = Stream.ofNullable(result.counts())
                .flatMap(all -> all.entrySet().stream())
                .filter(count -> count.getValue() > 0 && !count.getKey().equals(own))
                .map(count -> count.getKey() + ": " + count.getValue())
                .collect(Collectors.joining(", "));
        if (relation == null) {
            return result.total() == 0 ? "No edges.\n" : others.isEmpty() ? "" : others + "\n";
        }
        boolean isNone = result.total() == 0 && others.isEmpty() && !hasMentions;
        return own + ": " + (isNone ? "none" : result.total()) + "\n"
                + (others.isEmpty() ? "" : "also " + others + "\n");
    }

    /** This reply as one of several, with at most {@code count} of its edges or symbols. They share {@code said}. */
    String asAnswer(int count, Detail detail, boolean hasMentions, int charsForTests, Set<String> said) {
        List<Place> symbols = result.symbols();
        if (request.to() != null) {
            return result.edges().isEmpty()
                    ? "No path%s.\n".formatted(result.truncated() ? " (truncated: the walk was capped)" : "")
                    : (result.reversed() == null ? "" : "Only the other way:\n")
                            + edgeList().path() + "\n";
        }
        if (result.history() != null) {
            int others = result.total() - Math.min(count, size());
            return history(Math.min(count, size()))
                    + (others > 0
                            ? "truncated: %s; ask with this id.\n".formatted(Cite.count(others, "more commit"))
                            : "");
        }
        int shown = Math.min(count, symbols == null ? result.edges().size() : symbols.size());
        String rest = result.total() > shown
                ? "truncated: %s; ask with this id."
                        .formatted(Cite.count(result.total() - shown, symbols == null ? "more edge" : "more symbol"))
                : "";
        return symbols == null
                ? totals(hasMentions) + edges(count, detail, tests(charsForTests), rest, said)
                : (outline(symbols.subList(0, shown)) + rest).stripTrailing() + "\n";
    }

    /** How many edges, symbols or commits it can show. */
    int size() {
        if (result.history() != null) {
            return result.history().commits().size();
        }
        return result.symbols() == null ? edgeList().size() : result.symbols().size();
    }

    String describe(Place place) {
        return Cite.join(
                envelope.cite(place),
                Cite.name(place.symbol(), place.heading()),
                place.signature() == null || place.signature().isBlank() ? null : "— " + Cite.line(place.signature()));
    }

    private String outline(List<Place> symbols) {
        StringBuilder out = new StringBuilder(symbols.isEmpty() ? "No symbols." : "");
        Cite.group(symbols, Place::file).forEach((file, places) -> {
            out.append(envelope.path(file.root(), file.path())).append('\n');
            Deque<Place> enclosing = new ArrayDeque<>();
            for (Place place : places) {
                while (!enclosing.isEmpty() && !encloses(enclosing.getFirst(), place)) {
                    enclosing.removeFirst();
                }
                String line = Cite.join(Cite.within(place), entry(place, enclosing.peekFirst()));
                out.append(" ".repeat(enclosing.size())).append(line).append('\n');
                enclosing.addFirst(place);
            }
        });
        return out.toString();
    }

    private static boolean encloses(Place outer, Place inner) {
        return inner.symbol() != null && inner.symbol().startsWith(outer.symbol() + ".");
    }

    /** The signature, where it says the name; what the enclosing entry has said is not said again. */
    private static String entry(Place place, @Nullable Place parent) {
        String name = Cite.name(place.symbol(), place.heading());
        String own = parent != null && parent.symbol() != null && name.startsWith(parent.symbol() + ".")
                ? name.substring(parent.symbol().length() + 1)
                : name;
        String signature = Cite.line(Objects.requireNonNullElse(place.signature(), ""));
        if (signature.isEmpty()) {
            return place.heading() == null ? Cite.join(place.kind(), own) : own;
        }
        return signature.contains(own) ? signature : own + " — " + signature;
    }

    private String entities(List<Entity> entities) {
        StringBuilder out = new StringBuilder();
        for (Entity entity : entities) {
            String description = entity.description() == null ? "" : "— " + Cite.line(entity.description());
            out.append(Cite.join(entity.name(), "(" + entity.category() + ")", description) + "\n");
            out.append(Cite.linePer(entity.definedIn(), place -> "  in " + describe(place)));
            out.append(Cite.linePer(entity.relations(), link -> "  " + Cite.join(link.from(), link.type(), link.to())));
        }
        return out.toString();
    }

    private String tests(int maxChars) {
        List<Place> tests = result.tests();
        return tests == null
                ? ""
                : tests(
                        tests,
                        Envelope.largest(
                                0, tests.size(), count -> tests(tests, count).length() <= maxChars));
    }

    private String tests(List<Place> tests, int count) {
        StringBuilder out = new StringBuilder("affected tests: " + (tests.isEmpty() ? "none" : tests.size()) + "\n");
        Cite.group(tests.subList(0, count), Place::file)
                .forEach((file, places) -> out.append(envelope.path(file.root(), file.path()))
                        .append(places.stream()
                                .map(test -> Cite.join(
                                        test.symbol() == null ? Cite.name(null, test.heading()) : Cite.simpleName(test),
                                        String.valueOf(test.startLine())))
                                .collect(Collectors.joining(", ", ": ", "\n"))));
        return count < tests.size()
                ? out
                        + "truncated: %d more tests, in %s; raise max_chars.\n"
                                .formatted(
                                        tests.size() - count,
                                        Texts.listing(tests.stream()
                                                .skip(count)
                                                .map(test -> RelativePaths.name(test.path()))
                                                .distinct()
                                                .toList()))
                : out.toString();
    }

    private String rest(int shown, String noun) {
        int next = request.offset() + shown;
        if (next >= result.total()) {
            return result.truncated() && request.offset() == 0
                    ? "truncated: the walk was capped; narrow the target or the depth."
                    : "";
        }
        Integer hops = shown == 0 || shown > result.edges().size()
                ? null
                : result.edges().get(shown - 1).depth();
        String more = Cite.count(result.total() - next, "more " + noun)
                + (isPaged() && hops != null && hops > 1 ? ", %d or more hops away".formatted(hops) : "");
        return isPaged()
                ? "truncated: %s; go on with offset=%d.".formatted(more, next)
                : "truncated: %s; ask for one relation.".formatted(more);
    }
}
