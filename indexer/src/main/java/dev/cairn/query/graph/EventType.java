package dev.cairn.query.graph;

import dev.cairn.api.LinkType;
import dev.cairn.api.Place;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.Endpoint;
import dev.cairn.core.Texts;
import dev.cairn.projection.graph.CatalogGraph.Direction;
import dev.cairn.query.FolderScope;
import dev.cairn.query.routes.EndpointIndex;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who publishes and who consumes the events of a type. Each service may have a copy of the type, on one channel. */
final class EventType {
    private record End(FolderScope scope, Endpoint endpoint) {}

    private final EdgeView view;
    private final List<End> ends = new ArrayList<>();

    /** Has no ends unless the target is the type of some event. */
    EventType(GraphTarget target, EdgeView view) {
        this.view = view;
        Set<Long> ids = GraphTarget.ids(target.chunks());
        Set<List<String>> channels = new HashSet<>();
        for (Endpoint each : EndpointIndex.of(target.scope()).events()) {
            if (ids.contains(each.subject())) {
                channels.add(channel(target.scope(), each));
            }
        }
        for (FolderScope scope : channels.isEmpty() ? List.<FolderScope>of() : view.folders()) {
            for (Endpoint each : EndpointIndex.of(scope).events()) {
                boolean isCopy = each.subject() != 0
                        && (scope.equals(target.scope()) || !each.is(Endpoint.Trait.IN_PROCESS))
                        && channels.contains(channel(scope, each));
                if (isCopy && scope.catalog().chunk(each.chunk()).isPresent()) {
                    ends.add(new End(scope, each));
                }
            }
        }
    }

    /** From each publisher to each of its consumers, in no order. */
    List<Edge> deliveries() {
        return ends.stream()
                .flatMap(end -> deliveries(end.endpoint()))
                .distinct()
                .toList();
    }

    /** Sentences on the publishers and consumers that no edge shows, as the other side was not found. */
    Stream<String> notes() {
        return Stream.concat(
                alone(Endpoint.Role.PUBLISH, "No consumer was found for what is published at %s."),
                alone(Endpoint.Role.CONSUME, "No publisher was found for the consumers at %s."));
    }

    private Stream<String> alone(Endpoint.Role role, String sentence) {
        List<String> places = ends.stream()
                .filter(end -> end.endpoint().role() == role
                        && view.isInside(end.endpoint().chunk()))
                .filter(end -> deliveries(end.endpoint()).findAny().isEmpty())
                .map(this::cite)
                .distinct()
                .toList();
        return places.isEmpty() ? Stream.empty() : Stream.of(sentence.replace("%s", Texts.listing(places)));
    }

    private String cite(End end) {
        Place place = view.place(end.endpoint().chunk());
        int line =
                end.endpoint().role() == Endpoint.Role.PUBLISH ? end.endpoint().line() : place.startLine();
        return (view.folders().size() > 1 ? place.root().resolve(place.path()).toString() : place.path()) + ":" + line;
    }

    private Stream<Edge> deliveries(Endpoint end) {
        boolean publishes = end.role() == Endpoint.Role.PUBLISH;
        return view
                .hops()
                .edges(publishes ? Direction.OUT : Direction.IN, List.of(end.chunk()), Set.of(LinkType.DELIVERS))
                .stream()
                .filter(edge -> (!publishes || edge.line() == end.line()) && mayCarry(edge, end.key()));
    }

    /** A function may publish or consume several events. Where the ends share no channel, an exchange lies between. */
    private boolean mayCarry(Edge edge, String channel) {
        Set<String> shared = endsAt(edge.from(), Endpoint.Role.PUBLISH)
                .filter(event -> event.line() == edge.line())
                .map(Endpoint::key)
                .filter(key -> endsAt(edge.to(), Endpoint.Role.CONSUME)
                        .map(Endpoint::key)
                        .anyMatch(key::equals))
                .collect(Collectors.toSet());
        return shared.isEmpty() || shared.contains(channel);
    }

    private Stream<Endpoint> endsAt(long chunk, Endpoint.Role role) {
        return EndpointIndex.of(view.scopeOf(chunk)).at(chunk, role).stream();
    }

    /** With the type's name, since the events of several types may share a topic. */
    private static List<String> channel(FolderScope scope, Endpoint event) {
        return List.of(
                event.key(),
                scope.catalog()
                        .chunk(event.subject())
                        .map(type -> type.passage().name())
                        .orElse(""));
    }
}
