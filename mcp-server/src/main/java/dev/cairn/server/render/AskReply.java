package dev.cairn.server.render;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.api.AskResult;
import dev.cairn.api.AskResult.Source;
import dev.cairn.api.TimeRange;
import dev.cairn.core.Texts;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Writes an answer, and the sources that its numbers cite. */
public final class AskReply {
    private static final String CUT = "…\ntruncated: raise max_chars for the rest of the answer.";

    private AskReply() {}

    public static String write(AskResult result, Envelope envelope) {
        if (envelope.json()) {
            int longest = result.sources().stream()
                    .mapToInt(source -> source.snippet().length())
                    .max()
                    .orElse(0);
            BiConsumer<ObjectNode, Integer> cut = (reply, chars) -> cutSnippets(result, reply, chars);
            return new JsonReply(envelope, result)
                    .reduce(0, longest, cut, "snippets", chars -> "Snippets are shortened.")
                    .write();
        }
        String answer = result.answer().stripTrailing();
        String sources = sources(result, envelope);
        return envelope.text(
                answer.length(), chars -> Texts.head(answer, chars) + (chars < answer.length() ? CUT : "") + sources);
    }

    /** What follows the answer. Passages that no model has rewritten carry their own citations. */
    public static String sources(AskResult result, Envelope envelope) {
        StringBuilder out = new StringBuilder();
        if (result.generated() && !result.sources().isEmpty()) {
            out.append("\n\nSources (answer by ").append(result.model()).append("):");
            result.sources().forEach(source -> out.append("\n[" + source.n() + "] " + cite(source, envelope)));
        }
        if (!result.generated() && result.reason() != null && !result.answer().contains(result.reason())) {
            out.append("\n\nNo model wrote this: ").append(result.reason());
        }
        if (result.removedCitations() != null && !result.removedCitations().isEmpty()) {
            out.append("\nCitations of sources that do not exist were removed: ")
                    .append(result.removedCitations());
        }
        return out.toString();
    }

    private static void cutSnippets(AskResult result, ObjectNode reply, int chars) {
        for (int i = 0; i < result.sources().size(); i++) {
            ((ObjectNode) reply.path("sources").path(i))
                    .put("snippet", Texts.head(result.sources().get(i).snippet(), chars));
        }
    }

    private static String cite(Source source, Envelope envelope) {
        if (source.commitLabel().isPresent()) {
            return source.commitLabel().get();
        }
        String path = envelope.path(source.root(), source.path());
        if (source.startS() != null && source.endS() != null) {
            return path + " " + TimeRange.cite(source.startS(), source.endS(), source.missing());
        }
        int first = Objects.requireNonNullElse(source.startLine(), 1);
        int last = Objects.requireNonNullElse(source.endLine(), first);
        return Cite.join(
                Cite.place(path, first, last, source.page(), source.rows()),
                Cite.name(source.symbol(), source.heading()));
    }
}
