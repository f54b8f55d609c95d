package dev.cairn.server.render;

import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.GraphResult.GraphEdge;
import dev.cairn.api.HttpRoute;
import dev.cairn.api.LinkType;
import dev.cairn.api.Place;
import dev.cairn.api.Resolution;
import dev.cairn.core.RelativePaths;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes edges from the target's point of view, so that each line names only the far end. */
record EdgeList(GraphRequest request, GraphResult result, Envelope envelope) {
    /** A reader takes a list without a heading for calls. */
    private static final Set<LinkType> BY_FRAMEWORK = Set.of(LinkType.REQUESTS, LinkType.DELIVERS, LinkType.INJECTS);

    /** The edges under one heading. */
    private record Section(LinkType type, boolean outgoing, int depth) {}

    String path() {
        if (result.edges().isEmpty()) {
            String capped = result.truncated() ? " (truncated: the walk was capped)" : "";
            return "No path from %s to %s%s.".formatted(request.target(), request.to(), capped);
        }
        String steps = Cite.linePer(result.edges(), edge -> {
            Place from = edge.from();
            String site = Cite.place(file(from), edge.line(), edge.line(), from.page());
            return Cite.join(
                    site, name(from), verb(edge.type(), true), route(edge), name(edge.to()), resolutionMark(edge));
        });
        Place end = result.edges().get(result.edges().size() - 1).to();
        return steps + Cite.join(envelope.cite(end), name(end));
    }

    /** The relation's own edges, and then the others. */
    int size() {
        return result.edges().size() + others().size();
    }

    /** {@code said} collects the deliveries that were written, since each service's copy of an event has the same. */
    String grouped(int count, Detail detail, Set<String> said) {
        boolean compact = detail == Detail.SOURCE;
        Map<Section, List<GraphEdge>> sections = Cite.group(
                Stream.concat(result.edges().stream(), others().stream())
                        .limit(count)
                        .toList(),
                edge -> new Section(
                        compact && !isOutgoing(edge) && edge.type() != LinkType.DELIVERS ? LinkType.USES : edge.type(),
                        isOutgoing(edge),
                        Objects.requireNonNullElse(edge.depth(), 1)));
        StringBuilder out = new StringBuilder(handled());
        sections.forEach((section, edges) -> {
            if (sections.size() > 1
                    || !others().isEmpty()
                    || request.relation() == null
                    || section.depth() > 1
                    || BY_FRAMEWORK.contains(section.type())
                    || result.routes() != null) {
                String hops = section.depth() > 1 ? ", %d hops away".formatted(section.depth()) : "";
                out.append("[" + verb(section.type(), section.outgoing()) + hops + "]\n");
            }
            String lines =
                    Cite.group(edges, edge -> file(section.outgoing() ? edge.to() : edge.from())).entrySet().stream()
                            .map(file -> file.getKey() + sites(section, file.getValue(), detail))
                            .collect(Collectors.joining());
            out.append(section.type() == LinkType.DELIVERS && !said.add(lines) ? "as above\n" : lines);
        });
        return out.toString();
    }

    /** What follows a file's path. Past the first hop, an edit has nothing to change in a line. */
    private String sites(Section section, List<GraphEdge> edges, Detail detail) {
        if (section.outgoing()) {
            return "\n" + outgoing(edges);
        }
        return detail == Detail.PLACES || section.depth() > 1
                ? places(edges)
                : "\n" + incoming(edges, detail == Detail.SOURCE);
    }

    private String places(List<GraphEdge> edges) {
        return Cite.group(
                        edges,
                        site -> Cite.join(
                                site.route() == null ? destination(site) : "→ " + route(site), resolutionMark(site)))
                .entrySet()
                .stream()
                .map(sites -> Cite.join(
                        sites.getValue().stream()
                                .map(site -> Cite.join(
                                        Cite.name(
                                                site.from().symbol(),
                                                site.from().heading()),
                                        position(site).replaceFirst(":$", "")))
                                .distinct()
                                .collect(Collectors.joining(", ")),
                        sites.getKey()))
                .collect(Collectors.joining("; ", ": ", "\n"));
    }

    /** The routes on which the target is registered. */
    private String handled() {
        List<HttpRoute> routes = result.routes();
        return routes == null ? "" : "[handles]\n" + new RouteReply(envelope).lines(routes);
    }

    private List<GraphEdge> others() {
        return Objects.requireNonNullElse(result.otherEdges(), List.of());
    }

    /** Each place that refers to the target, with the lines where it does. */
    private String incoming(List<GraphEdge> edges, boolean compact) {
        StringBuilder out = new StringBuilder();
        Cite.group(edges, edge -> compact ? "" : edge.from().id()).values().forEach(sites -> {
            Place from = sites.get(0).from();
            String owner = Cite.name(from.symbol(), from.heading());
            if (!owner.isEmpty() && !compact) {
                out.append(" " + Cite.join(owner, Cite.within(from)) + "\n");
            }
            // A line that delivers to several consumers is quoted once.
            Set<Integer> quoted = new HashSet<>();
            Set<String> written = new HashSet<>();
            for (GraphEdge site : sites) {
                boolean isQuoted = site.type() == LinkType.DELIVERS && !quoted.add(site.line());
                String source = isQuoted || site.text() == null
                        ? null
                        : Cite.source(site.text(), Cite.simpleName(site.to()), compact);
                String line = Cite.join(position(site), source, destination(site), resolutionMark(site));
                if (written.add(line)) {
                    out.append("  ").append(line).append('\n');
                }
            }
        });
        return out.toString();
    }

    /** Consumers in several services often have one name, so each gets its place. */
    private @Nullable String destination(GraphEdge site) {
        Place to = site.to();
        boolean isElsewhere = site.type() == LinkType.DELIVERS && !isInTargetsFile(to);
        String text = Cite.join(route(site), isImplied(to) ? null : name(to), isElsewhere ? envelope.cite(to) : null);
        return text.isEmpty() ? null : "→ " + text;
    }

    private static @Nullable String route(GraphEdge edge) {
        return edge.route() == null ? null : "(" + Cite.line(edge.route()) + ")";
    }

    /** Each place that the target refers to, once, with the target's lines that do. */
    private String outgoing(List<GraphEdge> edges) {
        Map<List<Object>, List<GraphEdge>> byEnds = Cite.group(
                edges, edge -> List.of(edge.to().id(), edge.from().id(), edge.resolution(), Cite.join(edge.route())));
        return Cite.linePer(byEnds.values(), sites -> {
            GraphEdge first = sites.get(0);
            Place to = first.to();
            String lines = sites.stream()
                    .map(site -> String.valueOf(site.line()))
                    .distinct()
                    .collect(Collectors.joining(", "));
            String origin =
                    "(%s line %s)".formatted(isImplied(first.from()) ? "from" : "from " + name(first.from()), lines);
            return " "
                    + Cite.join(
                            Cite.name(to.symbol(), to.heading()),
                            Cite.within(to),
                            to.dependency() == null ? null : "id=" + to.id(),
                            route(first),
                            origin,
                            resolutionMark(first));
        });
    }

    /** A video's moment has times in place of lines. */
    private static String position(GraphEdge site) {
        Place from = site.from();
        return Cite.timed("", from.startS(), from.endS(), from.missing()).orElse(site.line() + ":");
    }

    private boolean isOutgoing(GraphEdge edge) {
        if (edge.to().kind().equals(Place.SETTING)) {
            return false;
        }
        GraphRequest.Relation relation = Objects.requireNonNullElse(request.relation(), GraphRequest.Relation.DOCS);
        return switch (relation) {
            case CALLEES, SUPERTYPES, IMPORTS -> true;
            case CALLERS, REFERENCES -> edge.type() == LinkType.OVERRIDES && isInTarget(edge.from());
            case IMPLEMENTATIONS, IMPORTERS, IMPACT -> false;
            case DOCS, ENTITIES, OUTLINE, ROUTES, UNUSED, HISTORY ->
                isInTarget(edge.from())
                        || (!isInTarget(edge.to()) && isInTargetsFile(edge.from()) && edge.type() != LinkType.DELIVERS);
        };
    }

    private boolean isInTarget(Place place) {
        return result.targets().stream()
                .anyMatch(target -> target.file().equals(place.file())
                        && target.startLine() <= place.startLine()
                        && place.endLine() <= target.endLine());
    }

    private boolean isInTargetsFile(Place place) {
        return result.targets().stream().anyMatch(target -> target.file().equals(place.file()));
    }

    /** Whether the reply's first line has already said that this is the near end. */
    private boolean isImplied(Place place) {
        if (place.kind().equals(Place.SETTING)) {
            return true;
        }
        for (Place target : result.targets()) {
            if (!Objects.equals(target.symbol(), place.symbol())
                    || !target.file().equals(place.file())) {
                return false;
            }
        }
        return !result.targets().isEmpty();
    }

    private String file(Place place) {
        return envelope.path(place.root(), place.path(), place.dependency());
    }

    static String name(Place place) {
        String name = Cite.name(place.symbol(), place.heading());
        return name.isEmpty() ? RelativePaths.name(place.path()) : name;
    }

    private static String resolutionMark(GraphEdge edge) {
        return edge.resolution() == Resolution.RESOLVED ? "" : "[" + Cite.word(edge.resolution()) + "]";
    }

    private static String verb(LinkType type, boolean outgoing) {
        return switch (type) {
            case LINK, WIKILINK -> outgoing ? "links to" : "linked from";
            case CALLS -> outgoing ? "calls" : "called by";
            case USES -> outgoing ? "uses" : "used by";
            case INJECTS -> outgoing ? "injects" : "injected into";
            case REQUESTS -> outgoing ? "requests" : "requested by";
            case DELIVERS -> outgoing ? "delivers to" : "delivered by";
            case IMPORTS -> outgoing ? "imports" : "imported by";
            case EXTENDS -> outgoing ? "extends" : "extended by";
            case IMPLEMENTS -> outgoing ? "implements" : "implemented by";
            case OVERRIDES -> outgoing ? "overrides" : "overridden by";
            case NAMES -> outgoing ? "names" : "named by";
            case DOCUMENTS -> outgoing ? "documents" : "documented by";
        };
    }
}
