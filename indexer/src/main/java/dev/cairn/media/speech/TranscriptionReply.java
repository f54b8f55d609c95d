package dev.cairn.media.speech;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.EvidenceType;
import dev.cairn.media.plan.Observation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A transcription server's reply.
 *
 * @param hasTimes if not, its one piece spans all of the sound
 */
record TranscriptionReply(List<Observation> pieces, boolean hasTimes) {
    private static final double PAUSE_BETWEEN_PHRASES = 0.7;
    private static final double LONGEST_PHRASE = 8;

    /** Empty if the reply holds no transcript. */
    static Optional<TranscriptionReply> of(JsonNode reply, double seconds) {
        String language = reply.has("language")
                ? reply.path("language").textValue()
                : reply.at("/languages/0/code").textValue();
        JsonNode segments = reply.path("segments");
        if (allHaveTimes(segments)) {
            return Optional.of(new TranscriptionReply(
                    segments.valueStream()
                            .map(segment -> piece(segment, language, seconds))
                            .toList(),
                    true));
        }
        if (allHaveTimes(reply.path("words"))) {
            return Optional.of(new TranscriptionReply(phrases(reply.path("words"), language, seconds), true));
        }
        if (!reply.path("text").isTextual() && !segments.isArray()) {
            return Optional.empty();
        }
        String text = reply.path("text")
                .asText(String.join(" ", segments.findValuesAsText("text")))
                .strip();
        Observation whole =
                new Observation(EvidenceType.SPEECH, text, 0, seconds, null, Observation.Detail.speech(language, null));
        return Optional.of(new TranscriptionReply(text.isEmpty() ? List.of() : List.of(whole), false));
    }

    private static boolean allHaveTimes(JsonNode items) {
        return items.isArray()
                && !items.isEmpty()
                && items.valueStream().allMatch(item -> item.path("start").asDouble(-1) >= 0);
    }

    private static List<Observation> phrases(JsonNode words, @Nullable String language, double seconds) {
        List<Observation> phrases = new ArrayList<>();
        for (JsonNode item : words) {
            Observation word = piece(item, language, seconds);
            int last = phrases.size() - 1;
            if (last >= 0 && continues(phrases.get(last), word)) {
                Observation phrase = phrases.get(last);
                phrases.set(
                        last, phrase.saying(phrase.value() + " " + word.value()).during(phrase.start(), word.end()));
            } else {
                phrases.add(word);
            }
        }
        return phrases;
    }

    private static boolean continues(Observation phrase, Observation word) {
        return word.start() - phrase.end() < PAUSE_BETWEEN_PHRASES && word.end() - phrase.start() < LONGEST_PHRASE;
    }

    private static Observation piece(JsonNode item, @Nullable String language, double seconds) {
        return new Observation(
                EvidenceType.SPEECH,
                item.path(item.has("text") ? "text" : "word").asText().strip(),
                item.path("start").asDouble(),
                item.path("end").asDouble(seconds),
                item.path("avg_logprob").isNumber()
                        ? Math.min(1, Math.exp(item.path("avg_logprob").asDouble()))
                        : null,
                Observation.Detail.speech(language, item.path("speaker").textValue()));
    }
}
