package dev.cairn.server.render;

import dev.cairn.api.Confidence;
import dev.cairn.api.FileRef;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.MomentsResult.Evidence;
import dev.cairn.api.MomentsResult.Moment;
import dev.cairn.api.Place;
import dev.cairn.api.TimeRange;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;

/** Writes moments, grouped by video, each with the evidence for it. */
public final class MomentsReply {
    private static final int MAX_EVIDENCE = 3;
    private static final int MAX_TAKES = 5;

    private MomentsReply() {}

    public static String write(MomentsResult result, Envelope envelope) {
        if (envelope.json()) {
            return new JsonReply(envelope, result)
                    .cutLists("evidence", MAX_EVIDENCE)
                    .cutLists("takes", MAX_TAKES)
                    .cutLists("results", 1)
                    .write();
        }
        return result.results().isEmpty()
                ? envelope.text("No moment matches.")
                : envelope.text(result.results().size(), count -> text(result, count, envelope));
    }

    /** In the order in which the text names them. */
    public static List<Moment> inReadingOrder(List<Moment> moments) {
        return Cite.group(moments, moment -> new FileRef(moment.root(), moment.path())).values().stream()
                .flatMap(List::stream)
                .toList();
    }

    private static String text(MomentsResult result, int count, Envelope envelope) {
        StringBuilder out = new StringBuilder(result.confidence() == Confidence.HIGH ? "" : Cite.LOW_CONFIDENCE);
        for (Moment moment : inReadingOrder(result.results().subList(0, count))) {
            String summary = Cite.line(moment.summary());
            String times = TimeRange.cite(moment.startS(), moment.endS(), moment.missing());
            List<Evidence> shown =
                    moment.evidence().stream().limit(MAX_EVIDENCE).toList();
            List<Place> named = Objects.requireNonNullElse(moment.symbols(), List.of());
            out.append(Cite.join(envelope.path(moment.root(), moment.path()), times, summary) + "\n");
            out.append(Cite.linePer(shown, seen -> "  " + evidence(seen, summary)));
            out.append(Cite.linePer(named, code -> "  " + Cite.join("names", code.symbol(), envelope.cite(code))));
            out.append(moment.takes() == null ? "" : takes(moment.takes(), envelope));
        }
        int others = result.results().size() - count;
        return others > 0
                ? out + "truncated: %s; raise max_chars.".formatted(Cite.count(others, "more moment"))
                : out.toString();
    }

    private static String takes(List<MomentsResult.Take> takes, Envelope envelope) {
        String first = takes.stream()
                .limit(MAX_TAKES)
                .map(take -> Cite.join(
                        envelope.path(take.root(), take.path()),
                        TimeRange.cite(take.startS(), take.endS(), take.missing())))
                .collect(Collectors.joining(", "));
        return "  other takes: " + first
                + (takes.size() > MAX_TAKES ? " and %d more".formatted(takes.size() - MAX_TAKES) : "") + "\n";
    }

    private static String evidence(Evidence seen, String summary) {
        String value = Cite.line(seen.value());
        return Cite.join(
                Cite.word(seen.type()),
                TimeRange.clock(seen.startS()),
                seen.speaker() == null ? null : "by " + Cite.line(seen.speaker()),
                seen.confidence() == null ? null : String.format(Locale.ROOT, "(%.2f)", seen.confidence()),
                summary.contains(value) ? null : value);
    }
}
