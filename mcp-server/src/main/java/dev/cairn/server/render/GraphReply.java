package dev.cairn.server.render;

import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.GraphResult.Entity;
import dev.cairn.api.Place;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes what expand_graph found, grouped by file so that no path is repeated. */
public record GraphReply(GraphRequest request, GraphResult result, Envelope envelope) {
    private static final int MAX_TARGETS = 4;

    public static String write(GraphRequest request, GraphResult result, Envelope envelope) {
        GraphReply reply = new GraphReply(request, result, envelope);
        return envelope.json() ? reply.json() : reply.text();
    }

    private String json() {
        String paged =
                result.symbols() != null ? "symbols" : request.relation() == Relation.ENTITIES ? "entities" : "edges";
        List<?> page = switch (paged) {
            case "symbols" -> Objects.requireNonNull(result.symbols());
            case "entities" -> Objects.requireNonNullElse(result.entities(), List.of());
            default -> result.edges();
        };
        return new JsonReply(envelope, result)
                .page(request.offset() + page.size(), isPaged() && !page.isEmpty() ? result.total() : 0)
                .cutLists("candidates", 1)
                .cutLists("targets", MAX_TARGETS)
                .cutLists(paged.equals("entities") ? "edges" : "entities", 0)
                .cutPage(paged, request.offset())
                .cutLists("tests", 1)
                .write();
    }

    private boolean isPaged() {
        return request.relation() != null;
    }

    private String text() {
        List<Place> candidates = result.candidates();
        List<Place> symbols = result.symbols();
        List<Entity> entities = result.entities();
        if (candidates != null && !candidates.isEmpty()) {
            return envelope.text(candidates.size(), count -> candidates(candidates, count));
        }
        if (symbols != null) {
            return envelope.text(symbols.size(), count -> outline(symbols.subList(0, count)) + rest(count, "symbol"));
        }
        if (request.to() != null) {
            return envelope.text(new EdgeList(request, result, envelope).path());
        }
        if (entities != null && !entities.isEmpty() && request.relation() == Relation.ENTITIES) {
            return envelope.text(entities.size(), count -> entities(entities.subList(0, count)) + rest(count, "item"));
        }
        List<Place> tests = Objects.requireNonNullElse(result.tests(), List.of());
        int testsShown =
                Envelope.largest(0, tests.size(), count -> tests(tests, count).length() <= envelope.maxChars() / 3);
        String head = targets() + totals();
        String tail = result.tests() == null ? "" : tests(tests, testsShown);
        EdgeList edges = new EdgeList(request, result, envelope);
        return envelope.text(result.edges().size(), count -> head + edges.grouped(count) + tail + rest(count, "edge"));
    }

    private String targets() {
        String shown = Cite.linePer(result.targets().stream().limit(MAX_TARGETS).toList(), this::describe);
        int others = result.targets().size() - MAX_TARGETS;
        return others > 0 ? shown + "and " + Cite.count(others, "more target") + "\n" : shown;
    }

    private String totals() {
        Relation relation = request.relation();
        Map<String, Integer> counts = result.counts();
        if (relation != null) {
            return "%s: %s\n".formatted(Cite.word(relation), result.total() == 0 ? "none" : result.total());
        }
        String totals = Stream.ofNullable(counts)
                .flatMap(all -> all.entrySet().stream())
                .filter(count -> count.getValue() > 0)
                .map(count -> count.getKey() + ": " + count.getValue())
                .collect(Collectors.joining(", "));
        return result.total() == 0 ? "No edges.\n" : totals.isEmpty() ? "" : totals + "\n";
    }

    private String candidates(List<Place> candidates, int count) {
        int others = candidates.size() - count;
        return "That is ambiguous. Ask again with one of these ids, or with path:line.\n"
                + Cite.linePer(candidates.subList(0, count), place -> describe(place) + " id=" + place.id())
                + (others > 0 ? "truncated: %d more; give a fuller name.".formatted(others) : "");
    }

    private String describe(Place place) {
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

    private String tests(List<Place> tests, int count) {
        StringBuilder out = new StringBuilder("affected tests: " + (tests.isEmpty() ? "none" : tests.size()) + "\n");
        Cite.group(tests.subList(0, count), Place::file)
                .forEach((file, places) -> out.append(envelope.path(file.root(), file.path()))
                        .append(places.stream()
                                .map(test -> Cite.join(simpleName(test), String.valueOf(test.startLine())))
                                .collect(Collectors.joining(", ", ": ", "\n"))));
        return count < tests.size()
                ? out + "truncated: %d more tests; raise max_chars.\n".formatted(tests.size() - count)
                : out.toString();
    }

    private static String simpleName(Place place) {
        String symbol = Objects.requireNonNullElse(place.symbol(), "");
        return symbol.substring(symbol.lastIndexOf('.') + 1);
    }

    private String rest(int shown, String noun) {
        int next = request.offset() + shown;
        if (next >= result.total()) {
            return result.truncated() && request.offset() == 0
                    ? "truncated: the walk was capped; narrow the target or the depth."
                    : "";
        }
        String more = Cite.count(result.total() - next, "more " + noun);
        return isPaged()
                ? "truncated: %s; go on with offset=%d.".formatted(more, next)
                : "truncated: %s; ask for one relation.".formatted(more);
    }
}
