package dev.cairn.media.speech;

import dev.cairn.media.plan.VideoSettings;
import dev.cairn.model.provider.ProviderFailure;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a request for a transcript. They start as those that give times, and follow the server's refusals.
 *
 * @param modelIsGuessed whether another may be tried
 */
record TranscriptionForm(String model, boolean modelIsGuessed, String format, String languageField) {
    private static final String CURRENT_MODEL = "gpt-transcribe";
    /** The name that self-hosted servers take for their own Whisper. */
    private static final String COMPATIBLE_MODEL = "whisper-1";

    private static final String VERBOSE = "verbose_json";
    private static final String DIARIZED = "diarized_json";
    private static final String PLAIN = "json";
    private static final String LANGUAGE = "language";

    static TranscriptionForm first(String model) {
        boolean guessed = model.equals(VideoSettings.AUTO);
        return new TranscriptionForm(guessed ? CURRENT_MODEL : model, guessed, VERBOSE, LANGUAGE);
    }

    Map<String, String> fields(@Nullable String language) {
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("model", model);
        fields.put("response_format", format);
        if (language != null) {
            fields.put(languageField, language);
        }
        return fields;
    }

    boolean asksForTimes() {
        return !format.equals(PLAIN);
    }

    /** What to try after a failure. No step leads back, so the attempts end. */
    Optional<TranscriptionForm> after(ProviderFailure failure) {
        boolean refused = failure.kind() == ProviderFailure.Kind.REFUSED;
        if (refused && asksForTimes() && failure.mentions("response.?format|verbose.?json|" + DIARIZED)) {
            String next = format.equals(VERBOSE) && failure.mentions(DIARIZED) ? DIARIZED : PLAIN;
            return Optional.of(new TranscriptionForm(model, modelIsGuessed, next, languageField));
        }
        if (refused
                && languageField.equals(LANGUAGE)
                && failure.mentions("['\"`]languages|languages\\[|parameter\\W+language|language\\W+parameter")) {
            return Optional.of(new TranscriptionForm(model, modelIsGuessed, format, "languages[]"));
        }
        return modelIsGuessed && blamesModel(failure) ? Optional.of(first(COMPATIBLE_MODEL)) : Optional.empty();
    }

    static boolean blamesModel(ProviderFailure failure) {
        return failure.kind() != ProviderFailure.Kind.RATE_LIMITED
                && failure.mentions("model|deployment|" + CURRENT_MODEL)
                && failure.mentions(
                        "not.(found|exist|installed|available|supported)|access|(invalid|unknown|unsupported|no such|load).model");
    }
}
