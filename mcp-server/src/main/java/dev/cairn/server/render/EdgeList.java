package dev.cairn.server.render;

import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.GraphResult.GraphEdge;
import dev.cairn.api.LinkType;
import dev.cairn.api.Place;
import dev.cairn.api.Resolution;
import dev.cairn.api.TimeRange;
import dev.cairn.core.RelativePaths;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Writes edges from the target's point of view, so that each line names only the far end. */
final class EdgeList {
    private final GraphRequest request;
    private final GraphResult result;
    private final Envelope envelope;

    /** The edges under one heading. */
    private record Section(LinkType type, boolean outgoing, int depth) {}

    EdgeList(GraphRequest request, GraphResult result, Envelope envelope) {
        this.request = request;
        this.result = result;
        this.envelope = envelope;
    }

    String path() {
        if (result.edges().isEmpty()) {
            return "No path from %s to %s%s."
                    .formatted(
                            request.target(),
                            request.to(),
                            result.truncated() ? " (truncated: the walk was capped)" : "");
        }
        StringBuilder out = new StringBuilder();
        for (GraphEdge edge : result.edges()) {
            String site = Cite.place(
                    file(edge.from()), edge.line(), edge.line(), edge.from().page());
            out.append(Cite.join(site, name(edge.from()), verb(edge.type(), true), name(edge.to()), doubt(edge)))
                    .append('\n');
        }
        Place end = result.edges().get(result.edges().size() - 1).to();
        return out + Cite.join(Cite.place(file(end), end.startLine(), end.endLine(), end.page()), name(end));
    }

    String grouped(int count) {
        Map<Section, List<GraphEdge>> sections = Cite.group(
                result.edges().subList(0, count),
                edge -> new Section(edge.type(), isOutgoing(edge), Objects.requireNonNullElse(edge.depth(), 1)));
        StringBuilder out = new StringBuilder();
        sections.forEach((section, edges) -> {
            if (sections.size() > 1 || request.relation() == null || section.depth() > 1) {
                String hops = section.depth() > 1 ? ", %d hops away".formatted(section.depth()) : "";
                out.append("[")
                        .append(verb(section.type(), section.outgoing()))
                        .append(hops)
                        .append("]\n");
            }
            Cite.group(edges, edge -> file(section.outgoing() ? edge.to() : edge.from()))
                    .forEach((file, inFile) -> out.append(file)
                            .append('\n')
                            .append(section.outgoing() ? outgoing(inFile) : incoming(inFile)));
        });
        return out.toString();
    }

    /** Each place that refers to the target, with the lines where it does. */
    private String incoming(List<GraphEdge> edges) {
        StringBuilder out = new StringBuilder();
        Cite.group(edges, edge -> edge.from().id()).values().forEach(sites -> {
            Place from = sites.get(0).from();
            String owner = Cite.name(from.symbol(), from.heading());
            if (!owner.isEmpty()) {
                out.append(' ')
                        .append(Cite.join(
                                owner, Cite.within(from.path(), from.startLine(), from.endLine(), from.page())))
                        .append('\n');
            }
            sites.stream()
                    .map(site -> Cite.join(
                            position(site),
                            site.text() == null ? null : Cite.line(site.text()),
                            isImplied(site.to()) ? null : "→ " + name(site.to()),
                            doubt(site)))
                    .distinct()
                    .forEach(line -> out.append("  ").append(line).append('\n'));
        });
        return out.toString();
    }

    /** Each place that the target refers to, once, with the target's lines that do. */
    private String outgoing(List<GraphEdge> edges) {
        StringBuilder out = new StringBuilder();
        Cite.group(edges, edge -> List.of(edge.to().id(), edge.from().id(), edge.resolution()))
                .values()
                .forEach(sites -> {
                    GraphEdge first = sites.get(0);
                    Place to = first.to();
                    String lines = sites.stream()
                            .map(site -> String.valueOf(site.line()))
                            .distinct()
                            .collect(Collectors.joining(", "));
                    String origin = isImplied(first.from()) ? "from" : "from " + name(first.from());
                    out.append(' ')
                            .append(Cite.join(
                                    Cite.name(to.symbol(), to.heading()),
                                    Cite.within(to.path(), to.startLine(), to.endLine(), to.page()),
                                    "(%s line %s)".formatted(origin, lines),
                                    doubt(first)))
                            .append('\n');
                });
        return out.toString();
    }

    /** A video's moment has times in place of lines. */
    private static String position(GraphEdge site) {
        Place from = site.from();
        return from.startS() != null && from.endS() != null
                ? TimeRange.cite(from.startS(), from.endS(), from.missing())
                : site.line() + ":";
    }

    private boolean isOutgoing(GraphEdge edge) {
        GraphRequest.Relation relation = Objects.requireNonNullElse(request.relation(), GraphRequest.Relation.DOCS);
        return switch (relation) {
            case CALLEES, SUPERTYPES, IMPORTS -> true;
            case CALLERS, REFERENCES, IMPLEMENTATIONS, IMPORTERS, IMPACT -> false;
            case DOCS, ENTITIES, OUTLINE ->
                isInTarget(edge.from()) || (!isInTarget(edge.to()) && isInTargetsFile(edge.from()));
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
        return !result.targets().isEmpty()
                && result.targets().stream()
                        .allMatch(target ->
                                target.file().equals(place.file()) && Objects.equals(target.symbol(), place.symbol()));
    }

    private String file(Place place) {
        return envelope.path(place.root(), place.path());
    }

    static String name(Place place) {
        String name = Cite.name(place.symbol(), place.heading());
        return name.isEmpty() ? RelativePaths.name(place.path()) : name;
    }

    private static String doubt(GraphEdge edge) {
        return edge.resolution() == Resolution.RESOLVED ? "" : "[" + Cite.word(edge.resolution()) + "]";
    }

    private static String verb(LinkType type, boolean outgoing) {
        return switch (type) {
            case LINK, WIKILINK -> outgoing ? "links to" : "linked from";
            case CALLS -> outgoing ? "calls" : "called by";
            case USES -> outgoing ? "uses" : "used by";
            case IMPORTS -> outgoing ? "imports" : "imported by";
            case EXTENDS -> outgoing ? "extends" : "extended by";
            case IMPLEMENTS -> outgoing ? "implements" : "implemented by";
            case OVERRIDES -> outgoing ? "overrides" : "overridden by";
            case NAMES -> outgoing ? "names" : "named by";
            case DOCUMENTS -> outgoing ? "documents" : "documented by";
        };
    }
}
