package dev.cairn.media.speech;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.cairn.media.decode.AudioReader;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.VideoSettings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RemoteTranscriberTest {
    private static final String KEY = "made-up-key-4711";
    private static final Reply NO_VERBOSE_JSON = new Reply(400, """
            {"error": {"message": "response_format 'verbose_json' is not compatible with model 'gpt-transcribe'. Use 'json' or 'text' instead.", "param": "response_format", "code": "unsupported_value"}}""");
    private static final Reply TIMED =
            new Reply(200, "{\"segments\": [{\"start\": 1, \"end\": 3, \"text\": \" Hello there, all of you.\"}]}");
    private static final Reply UNTIMED = new Reply(200, "{\"text\": \"Yes.\", \"languages\": [{\"code\": \"en\"}]}");

    private record Reply(int status, String body) {}

    private final List<Map<String, String>> forms = new CopyOnWriteArrayList<>();
    private volatile Function<Map<String, String>, Reply> behaviour;
    private HttpServer server;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/v1/audio/transcriptions", this::serve);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String boundary =
                    exchange.getRequestHeaders().getFirst("Content-Type").replaceFirst(".*boundary=", "--");
            Map<String, String> form = new HashMap<>();
            Pattern.compile("(?s); name=\"(.*?)\".*?\r\n\r\n(.*?)\r\n" + Pattern.quote(boundary))
                    .matcher(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.ISO_8859_1))
                    .results()
                    .forEach(part -> form.put(part.group(1), part.group(2)));
            forms.add(form);
            Reply reply = behaviour.apply(form);
            exchange.sendResponseHeaders(reply.status(), 0);
            exchange.getResponseBody().write(reply.body().getBytes(StandardCharsets.UTF_8));
        }
    }

    private Transcriber transcriber(String model) {
        return new RemoteTranscriber(
                "http://127.0.0.1:%d/v1/".formatted(server.getAddress().getPort()),
                model,
                Map.of("CAIRN_TRANSCRIBE_API_KEY", KEY));
    }

    /** Something like syllables between each pair of times. */
    private static float[] sound(double... times) {
        float[] sound = new float[(int) ((times[times.length - 1] + 0.3) * AudioReader.RATE)];
        for (int pair = 0; pair < times.length; pair += 2) {
            for (int i = (int) (times[pair] * AudioReader.RATE); i < times[pair + 1] * AudioReader.RATE; i++) {
                double time = (double) i / AudioReader.RATE;
                sound[i] = (float) (0.3 * Math.sin(time * 4000) * Math.sin(time * 4 * Math.PI));
            }
        }
        return sound;
    }

    private static List<Observation> sentences(Transcriber transcriber, float[] sound) {
        return Sentences.of(transcriber.transcribe(sound, null), VoiceActivity.in(sound));
    }

    private static void assertTimes(List<Observation> sentences, double... times) {
        assertThat(sentences.stream()
                        .flatMap(said -> List.of(said.start(), said.end()).stream())
                        .mapToDouble(time -> time)
                        .toArray())
                .containsExactly(times, within(0.15));
    }

    private List<String> sent(String field) {
        return forms.stream().map(form -> form.getOrDefault(field, "")).toList();
    }

    @Test
    void aModelThatRefusesVerboseJsonGetsOneUtteranceAtATimeFromThenOn() {
        behaviour = form -> form.get("response_format").equals("json") ? UNTIMED : NO_VERBOSE_JSON;
        Transcriber transcriber = transcriber(VideoSettings.AUTO);
        double[] times = {1, 5, 7, 7.5, 9, 13, 20, 23};

        List<Observation> sentences = sentences(transcriber, sound(times));
        sentences(transcriber, sound(1, 3));

        assertTimes(sentences, times);
        assertThat(sentences).allMatch(said -> "en".equals(said.detail().language()));
        assertThat(sent("response_format")).containsExactly("verbose_json", "json", "json", "json", "json", "json");
        assertThat(sent("model")).containsOnly("gpt-transcribe");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"text\": \"Yes.\"}",
                "{\"text\": \"Yes.\", \"segments\": []}",
                "{\"text\": \"Yes.\", \"segments\": null}",
                "{\"segments\": [{\"text\": \"Yes.\"}]}"
            })
    void aServerThatLeavesOutTheTimesIsTreatedAlike(String reply) {
        behaviour = form -> new Reply(200, reply);
        Transcriber transcriber = transcriber("m");

        assertTimes(sentences(transcriber, sound(1, 3, 10, 12)), 1, 3, 10, 12);
        assertTimes(sentences(transcriber, sound(2, 4, 6, 8)), 2, 4, 6, 8);
        assertThat(forms).hasSize(5);
    }

    @Test
    void longSpeechIsCutAtShortPausesOrElseWhereItIsQuiet() {
        assertThat(Utterances.in(sound(0, 6, 6.5, 12))).hasSize(2);
        assertThat(Utterances.in(sound(0, 3, 3.5, 6))).hasSize(1);

        List<VoiceActivity.Span> unbroken = Utterances.in(sound(0, 28));
        assertThat(unbroken).allMatch(span -> span.length() <= 12);
        assertThat(unbroken.stream().mapToDouble(VoiceActivity.Span::length).sum())
                .isCloseTo(28, within(0.4));
    }

    @Test
    void timesOfWordsAreUsedWhereThereAreNoSegments() {
        behaviour = form -> new Reply(200, """
                {"text": "Hello there. Goodbye.", "words": [{"word": "Hello", "start": 1, "end": 1.5},
                  {"word": "there.", "start": 1.5, "end": 2}, {"word": "Goodbye.", "start": 9, "end": 10}]}""");

        List<Observation> sentences = sentences(transcriber("m"), sound(1, 2, 9, 10));

        assertThat(sentences).extracting(Observation::value).containsExactly("Hello there.", "Goodbye.");
        assertTimes(sentences, 1, 2, 9, 10);
        assertThat(forms).hasSize(1);
    }

    @Test
    void aFormatAndALanguageFieldThatTheServerOffersAreTaken() {
        behaviour = form -> {
            if (!form.get("response_format").equals("diarized_json")) {
                return new Reply(422, "{\"detail\": \"response_format must be json or diarized_json\"}");
            }
            return form.containsKey("language") ? new Reply(400, "Use 'languages' instead.") : TIMED;
        };

        assertThat(transcriber("m").transcribe(sound(1, 3), "pt").cutAtPauses()).isFalse();
        assertThat(sent("languages[]")).containsExactly("", "", "pt");
    }

    @Test
    void byDefaultAServerThatKnowsOnlyWhisperIsAskedForThat() {
        behaviour = form -> form.get("model").equals("whisper-1")
                ? TIMED
                : new Reply(404, "{\"detail\": \"Model '%s' is not installed locally\"}".formatted(form.get("model")));
        Transcriber transcriber = transcriber(VideoSettings.AUTO);

        assertTimes(sentences(transcriber, sound(1, 3)), 1, 3);
        sentences(transcriber, sound(1, 3));
        assertThat(transcriber.provenance("").model()).isEqualTo("whisper-1");
        assertThatThrownBy(() -> sentences(transcriber("gpt-transcribe"), sound(1, 3)))
                .hasMessageContaining("is not installed locally");
        assertThat(sent("model")).containsExactly("gpt-transcribe", "whisper-1", "whisper-1", "gpt-transcribe");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            400 | {"error": {"message": "Audio file might be corrupted"}}   | 1 | (Audio file might be corrupted)
            400 | {"error": "no response_format is right"}                  | 2 | (no response_format is right)
            401 | {"error": {"message": "Incorrect API key: made-***4711"}} | 1 | Incorrect API key: [masked]
            404 | {"error": {"message": "The model does not exist"}}        | 2 | The model does not exist
            429 | {"message": "No quota left for made-up-key-4711"}         | 3 | No quota left for [masked]
            200 | {"error": "failed to read the audio"}                     | 1 | failed to read the audio
            200 | <html>                                                    | 1 | cannot be read
            """)
    void aFailureShowsTheServersMessageAndNeverTheKey(int status, String body, int requests, String shown) {
        behaviour = form -> new Reply(status, body);

        assertThatThrownBy(() -> sentences(transcriber(VideoSettings.AUTO), sound(1, 3)))
                .hasMessageContainingAll(shown, "video.transcriptionModel")
                .hasMessageNotContaining("4711");
        assertThat(forms).hasSize(requests);
    }
}
