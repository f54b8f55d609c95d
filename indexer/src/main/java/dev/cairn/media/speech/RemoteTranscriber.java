package dev.cairn.media.speech;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Json;
import dev.cairn.media.decode.AudioReader;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.Provenance;
import dev.cairn.model.provider.Endpoint;
import dev.cairn.model.provider.ProviderCalls;
import dev.cairn.model.provider.ProviderFailure;
import dev.langchain4j.http.client.HttpClient;
import dev.langchain4j.http.client.HttpMethod;
import dev.langchain4j.http.client.HttpRequest;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.jspecify.annotations.Nullable;

/** An OpenAI-compatible transcription endpoint. The sound leaves this process, and usually this machine. */
public final class RemoteTranscriber implements Transcriber {
    /** For one window, with all of its requests. */
    private static final Duration TIMEOUT = Duration.ofMinutes(3);

    private final Endpoint endpoint;
    private final HttpClient client;
    private TranscriptionForm form;
    private boolean repliesLackTimes;

    public RemoteTranscriber(String url, String model, Map<String, String> variables) {
        this.endpoint = new Endpoint(
                "CAIRN_TRANSCRIBE",
                Endpoint.OPENAI,
                URI.create(url.strip().replaceFirst("/+$", "")),
                model,
                variables.getOrDefault("CAIRN_TRANSCRIBE_API_KEY", "").strip());
        this.client = endpoint.httpClient(variables).build();
        this.form = TranscriptionForm.first(model);
    }

    @Override
    public Result transcribe(float[] sound, @Nullable String language) {
        if (!endpoint.apiKey().matches("[!-~]*")) {
            throw failure("the key holds characters that a header cannot");
        }
        long deadline = System.nanoTime() + TIMEOUT.toNanos();
        TranscriptionForm attempt = form;
        ProviderFailure unknownModel = null;
        while (true) {
            try {
                Result result = transcribe(sound, attempt, language, deadline);
                form = attempt;
                return result;
            } catch (ProviderFailure e) {
                // If the server has neither of the usual models, the current one is the one to name.
                ProviderFailure shown = unknownModel != null && TranscriptionForm.blamesModel(e) ? unknownModel : e;
                TranscriptionForm next = attempt.after(e).orElseThrow(() -> failure("it " + shown.reason()));
                unknownModel = next.model().equals(attempt.model()) ? unknownModel : e;
                attempt = next;
            }
        }
    }

    private Result transcribe(float[] sound, TranscriptionForm attempt, @Nullable String language, long deadline)
            throws ProviderFailure {
        Map<String, String> fields = attempt.fields(language);
        List<VoiceActivity.Span> utterances = Utterances.in(sound);
        if (attempt.asksForTimes() && !repliesLackTimes) {
            TranscriptionReply whole = send(sound, fields, deadline);
            repliesLackTimes = !whole.hasTimes() && !whole.pieces().isEmpty();
            if (!repliesLackTimes || utterances.size() <= 1) {
                return new Result(whole.pieces(), language, !whole.hasTimes());
            }
        }
        List<Observation> pieces = new ArrayList<>();
        for (VoiceActivity.Span span : utterances) {
            float[] part = Arrays.copyOfRange(
                    sound, (int) (span.start() * AudioReader.RATE), (int) (span.end() * AudioReader.RATE));
            for (Observation piece : send(part, fields, deadline).pieces()) {
                pieces.add(
                        piece.during(span.start() + piece.start(), Math.min(span.end(), span.start() + piece.end())));
            }
        }
        return new Result(pieces, language, true);
    }

    private TranscriptionReply send(float[] sound, Map<String, String> fields, long deadline) throws ProviderFailure {
        JsonNode reply = ProviderCalls.retryingWithin(
                endpoint,
                Duration.ofNanos(deadline - System.nanoTime()),
                new Cancellation(),
                () -> Json.MAPPER.readTree(client.execute(HttpRequest.builder()
                                .method(HttpMethod.POST)
                                .url(endpoint.url() + "/audio/transcriptions")
                                .addHeaders(endpoint.headers())
                                .formDataFields(fields)
                                .addFormDataFile("file", "sound.wav", "audio/wav", wave(sound))
                                .build())
                        .body()));
        return TranscriptionReply.of(reply, (double) sound.length / AudioReader.RATE)
                .orElseThrow(() ->
                        failure("its reply holds no transcript (%s)".formatted(endpoint.quote(reply.toString()))));
    }

    private static byte[] wave(float[] sound) throws IOException {
        ByteBuffer samples = ByteBuffer.allocate(sound.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (float sample : sound) {
            samples.putShort((short) Math.round(Math.max(-1, Math.min(1, sample)) * Short.MAX_VALUE));
        }
        AudioFormat format = new AudioFormat(AudioReader.RATE, Short.SIZE, 1, true, false);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(samples.array()), format, sound.length),
                AudioFileFormat.Type.WAVE,
                out);
        return out.toByteArray();
    }

    private CairnException failure(String cause) {
        return ErrorCode.PROVIDER_FAILURE.failure(
                "Cannot transcribe at %s: %s. Check `video.transcriptionUrl`, `video.transcriptionModel` and CAIRN_TRANSCRIBE_API_KEY, then index the folder with `video` again.",
                endpoint.url().getHost(), cause);
    }

    @Override
    public Provenance provenance(String sampling) {
        return new Provenance("remote: " + endpoint.url().getHost(), form.model(), sampling);
    }
}
