package dev.cairn.server.render;

import dev.cairn.api.GraphResult;
import dev.cairn.api.Place;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;

/** Writes the meanings of an ambiguous target, and the answers of the first few. */
record CandidateList(GraphReply reply, List<Place> candidates) {
    /** With less room, candidates are only listed. */
    private static final int CHARS_PER_ANSWER = 700;

    String write() {
        Envelope envelope = reply.envelope();
        List<GraphResult> answers = Objects.requireNonNullElse(reply.result().answers(), List.of());
        if (!answers.isEmpty()) {
            List<GraphReply> replies = answers.stream()
                    .map(answer -> new GraphReply(reply.request().firstPage(), answer, envelope))
                    .toList();
            int most = replies.stream().mapToInt(GraphReply::size).max().orElse(0);
            BiFunction<Integer, Detail, String> body = answers(replies);
            if (envelope.maxChars() >= CHARS_PER_ANSWER * (answers.size() + 1)
                    || envelope.fits(body.apply(most, Detail.FULL))) {
                return reply.withMentions(most, body);
            }
        }
        return envelope.text(
                candidates.size(),
                count -> "That is ambiguous. Ask again with one of these ids, or with path:line.\n"
                        + lines(candidates, count));
    }

    /** Each answer gets as many edges as any other, if it has them. */
    private BiFunction<Integer, Detail, String> answers(List<GraphReply> replies) {
        int maxChars = reply.envelope().maxChars();
        List<Place> others = candidates.subList(replies.size(), candidates.size());
        int listed =
                Envelope.largest(0, others.size(), count -> lines(others, count).length() <= maxChars / 4);
        String tail = others.isEmpty() ? "" : "Other candidates:\n" + lines(others, listed);
        return (count, detail) -> {
            Set<String> said = new HashSet<>();
            StringBuilder out = new StringBuilder("That is ambiguous, so each candidate has its own answer.\n");
            for (int i = 0; i < replies.size(); i++) {
                out.append(end())
                        .append(lines(candidates.subList(i, i + 1), 1))
                        .append(replies.get(i)
                                .asAnswer(count, detail, reply.hasMentions(), maxChars / 2 / replies.size(), said));
            }
            return out + tail;
        };
    }

    /** Which end of a path the candidates are. */
    private String end() {
        if (reply.request().to() == null) {
            return "";
        }
        return reply.result().targets().isEmpty() ? "From " : "To ";
    }

    private String lines(List<Place> places, int count) {
        int others = places.size() - count;
        return Cite.linePer(places.subList(0, count), place -> reply.describe(place) + " id=" + place.id())
                + (others > 0 ? "truncated: %d more; give a fuller name.\n".formatted(others) : "");
    }
}
