package dev.cairn.video.speech;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.EvidenceType;
import dev.cairn.core.CairnException;
import dev.cairn.core.ErrorCode;
import dev.cairn.core.Json;
import dev.cairn.models.ProxySettings;
import dev.cairn.providers.Endpoint;
import dev.cairn.video.media.AudioReader;
import dev.cairn.video.plan.Observation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.jspecify.annotations.Nullable;

/** An OpenAI-compatible transcription endpoint. The sound leaves this process, and usually this machine. */
public final class RemoteTranscriber implements Transcriber {
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final URI endpoint;
    private final String model;
    private final String key;
    private final HttpClient client;

    public RemoteTranscriber(String url, String model, Map<String, String> variables) {
        this.endpoint = URI.create(url.strip().replaceFirst("/+$", "") + "/audio/transcriptions");
        this.model = model;
        this.key = variables.getOrDefault("CAIRN_TRANSCRIBE_API_KEY", "").strip();
        HttpClient.Builder builder =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(Duration.ofSeconds(15));
        if (!new Endpoint("CAIRN_TRANSCRIBE", Endpoint.OPENAI, endpoint, model, key).isOnThisMachine()) {
            new ProxySettings(variables)
                    .address(endpoint)
                    .map(ProxySelector::of)
                    .ifPresent(builder::proxy);
        }
        this.client = builder.build();
    }

    @Override
    public Heard transcribe(float[] sound, @Nullable String language) {
        try {
            HttpResponse<String> response = client.sendAsync(
                            request(sound, language), HttpResponse.BodyHandlers.ofString())
                    .get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
            if (response.statusCode() != 200) {
                throw failure("it answered with status " + response.statusCode(), null);
            }
            return new Heard(
                    pieces(Json.MAPPER.readTree(response.body()), (double) sound.length / AudioReader.RATE), language);
        } catch (IOException e) {
            throw failure("its reply is not JSON", e);
        } catch (ExecutionException | TimeoutException e) {
            throw failure(CairnException.describe(Objects.requireNonNullElse(e.getCause(), e)), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure("the request was interrupted", e);
        }
    }

    private HttpRequest request(float[] sound, @Nullable String language) throws IOException {
        String boundary = UUID.randomUUID().toString();
        String part = "--" + boundary + "\r\nContent-Disposition: form-data; name=";
        StringBuilder head = new StringBuilder()
                .append(part)
                .append("\"model\"\r\n\r\n")
                .append(model)
                .append("\r\n")
                .append(part)
                .append("\"response_format\"\r\n\r\nverbose_json\r\n");
        if (language != null) {
            head.append(part).append("\"language\"\r\n\r\n").append(language).append("\r\n");
        }
        head.append(part).append("\"file\"; filename=\"sound.wav\"\r\nContent-Type: audio/wav\r\n\r\n");
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        body.writeBytes(head.toString().getBytes(StandardCharsets.UTF_8));
        writeWave(sound, body);
        body.writeBytes(("\r\n--" + boundary + "--\r\n").getBytes(StandardCharsets.UTF_8));
        HttpRequest.Builder request = HttpRequest.newBuilder(endpoint)
                .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                .POST(HttpRequest.BodyPublishers.ofByteArray(body.toByteArray()));
        if (!key.matches("[!-~]*")) {
            throw failure("the key holds characters that a header cannot", null);
        }
        return (key.isEmpty() ? request : request.header("Authorization", "Bearer " + key)).build();
    }

    private static void writeWave(float[] sound, OutputStream out) throws IOException {
        ByteBuffer samples = ByteBuffer.allocate(sound.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (float sample : sound) {
            samples.putShort((short) Math.round(Math.max(-1, Math.min(1, sample)) * Short.MAX_VALUE));
        }
        AudioFormat format = new AudioFormat(AudioReader.RATE, Short.SIZE, 1, true, false);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(samples.array()), format, sound.length),
                AudioFileFormat.Type.WAVE,
                out);
    }

    private List<Observation> pieces(JsonNode reply, double seconds) {
        String language = reply.path("language").textValue();
        if (!reply.path("segments").isArray()) {
            if (!reply.path("text").isTextual()) {
                throw failure("its reply holds no transcript", null);
            }
            return List.of(new Observation(
                    EvidenceType.SPEECH,
                    reply.path("text").asText().strip(),
                    0,
                    seconds,
                    null,
                    Observation.Detail.speech(language, null)));
        }
        return reply.path("segments")
                .valueStream()
                .map(piece -> new Observation(
                        EvidenceType.SPEECH,
                        piece.path("text").asText().strip(),
                        piece.path("start").asDouble(),
                        piece.path("end").asDouble(seconds),
                        piece.path("avg_logprob").isNumber()
                                ? Math.min(1, Math.exp(piece.path("avg_logprob").asDouble()))
                                : null,
                        Observation.Detail.speech(
                                language, piece.path("speaker").textValue())))
                .toList();
    }

    private CairnException failure(String cause, @Nullable Throwable failure) {
        return new CairnException(
                ErrorCode.PROVIDER_FAILURE,
                "Cannot transcribe at %s: %s. Check `video.transcriptionUrl`, `video.transcriptionModel` and CAIRN_TRANSCRIBE_API_KEY, then index the folder with `video` again."
                        .formatted(endpoint.getHost(), cause),
                failure);
    }

    @Override
    public String provider() {
        return "remote: " + endpoint.getHost();
    }

    @Override
    public String model() {
        return model;
    }

    @Override
    public void close() {}
}
