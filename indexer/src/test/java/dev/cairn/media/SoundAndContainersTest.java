package dev.cairn.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.sun.net.httpserver.HttpServer;
import dev.cairn.api.VideoStatus;
import dev.cairn.media.plan.SpeechProgress;
import dev.cairn.media.plan.Stage;
import dev.cairn.media.store.Job;
import dev.cairn.media.store.VideoStore;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A voice at the 33rd second, on any track or channel and in any container. Needs ffmpeg and the samples. A server that
 * hears one sentence in whatever it is sent stands in for Whisper, which would take minutes.
 */
@Tag("wide")
class SoundAndContainersTest {
    private static final String VOICE = "-i ../voice.wav ";
    private static final String SILENCE = "-f lavfi -i anullsrc=r=48000:cl=stereo:d=37 ";
    private static final String HUM = "-f lavfi -i aevalsrc=0.9*sin(2*PI*900*t):s=48000:d=37 ";
    private static final String PICTURE = "-f lavfi -i color=gray:s=64x48:r=25:d=37 ";
    private static final AtomicInteger REQUESTS = new AtomicInteger();

    private static HttpServer server;
    private static RealStudio studio;

    static List<String> recordings() {
        return List.of("a.ogg", "a.oga", "a.opus", "a.aac", "a.mka", "a.wma", "a.aiff", "a.caf", "a.mp2");
    }

    static List<String> videos() {
        return List.of("a.MTS", "a.m2ts", "a.ts", "a.mpg", "a.mpeg", "a.vob", "a.ogv", "a.wmv", "a.flv");
    }

    @BeforeAll
    static void analyse(@TempDir Path folder) throws Exception {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/v1/audio/transcriptions", exchange -> {
            REQUESTS.incrementAndGet();
            exchange.getRequestBody().readAllBytes();
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write("""
                            {"language": "english", "segments": [{"start": 0, "end": 3, "text": "He was not an ill disposed young man."}]}
                            """.getBytes(StandardCharsets.UTF_8));
            exchange.close();
        });
        server.start();
        studio = new RealStudio(
                folder,
                RealStudio.NO_MODELS
                        + ", \"readText\": false, \"transcriptionUrl\": \"http://127.0.0.1:%d/v1\""
                                .formatted(server.getAddress().getPort()));
        studio.ffmpeg(
                "-i %s -af adelay=32000,apad -t 37 -ar 48000 ../voice.wav".formatted(RealStudio.sample("reading.wav")));
        studio.ffmpeg(
                "-i %s -af adelay=2000,apad -t 37 -ar 48000 ../early.wav".formatted(RealStudio.sample("reading.wav")));

        // One run of ffmpeg writes them all.
        studio.ffmpeg(PICTURE + VOICE + String.join(" ", videos()).replace("a.flv", "-c:a aac a.flv"));
        studio.ffmpeg(VOICE + String.join(" ", recordings()));
        studio.ffmpeg(SILENCE + VOICE + "-map 0 -map 0 -map 1 -c:a aac third.m4a");
        studio.ffmpeg(VOICE + "-i ../early.wav -map 0 -map 1 -c:a flac dubbed.mka");
        studio.ffmpeg(VOICE + "-af pan=stereo|c0=c0|c1=-1*c0 inverted.wav");
        studio.ffmpeg(VOICE + "-af pan=5.1|LFE=c0 fourth.wav");
        studio.ffmpeg(HUM + VOICE + "-filter_complex amerge timecode.wav");
        studio.ffmpeg(PICTURE + HUM + "-i ../early.wav " + VOICE + "-map 0 -map 1 -map 2 -map 3 camera.mxf");

        Files.writeString(folder.resolve("cues.ass"), """
                [Script Info]
                ScriptType: v4.00+

                [Events]
                Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
                Dialogue: 0,0:00:01.00,0:00:02.50,Default,Ana,0,0,0,,{\\i1}Olá,{\\i0}\\Nmundo
                """);
        Files.writeString(folder.resolve("cues.vtt"), "WEBVTT\n\n00:01.000 --> 00:02.500\n<v Ana>Ol&#225;, mundo\n");
        for (String cues : List.of("ass", "vtt")) {
            studio.ffmpeg(SILENCE
                    + "-i ../cues.%s -map 0 -map 1 -c:a flac -c:s copy -metadata:s:s language=por %s.mkv"
                            .formatted(cues, cues));
        }
        studio.enable(Map.of());
        studio.finish();
        assertThat(studio.library.problems()).isEmpty();
    }

    @AfterAll
    static void close() {
        studio.close();
        server.stop(0);
    }

    @ParameterizedTest
    @MethodSource({"recordings", "videos"})
    @ValueSource(strings = {"third.m4a", "dubbed.mka", "inverted.wav", "fourth.wav", "timecode.wav"})
    void theVoiceIsHeardOnceAndOnTime(String path) {
        VideoStatus record = studio.record(path);
        assertThat(record.durationS()).isBetween(36.8, 37.3);
        assertThat(record.spokenLanguage()).isEqualTo("en");
        assertThat(record.transcript())
                .singleElement()
                .satisfies(said -> assertThat(said.startS()).isBetween(32.0, 32.6));
    }

    @ParameterizedTest
    @MethodSource("videos")
    void itsFramesCanBeSeen(String path) {
        assertThat(studio.record(path).width()).isEqualTo(64);
        assertThat(studio.library.frame(path, 20)).startsWith(0xFF, 0xD8);
    }

    @Test
    void eachMicrophoneOfACameraIsHeard() {
        assertThat(studio.record("camera.mxf").transcript())
                .extracting(said -> (int) said.startS())
                .containsExactly(2, 32);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ass.mkv", "vtt.mkv"})
    void aSubtitleTrackKeepsItsSpeakersAndLanguage(String path) {
        assertThat(studio.record(path).transcript())
                .extracting(VideoStatus.Spoken::speaker, VideoStatus.Spoken::text, VideoStatus.Spoken::language)
                .containsExactly(tuple("Ana", "Olá, mundo", "pt"));
    }

    @Test
    void aRecheckTranscribesOnlyWhatThePlainMixHid() throws IOException {
        Files.copy(studio.root.resolve("a.ogg"), studio.root.resolve("plain again.ogg"));
        Files.copy(studio.root.resolve("inverted.wav"), studio.root.resolve("inverted again.wav"));
        Files.copy(studio.root.resolve("third.m4a"), studio.root.resolve("third again.m4a"));
        studio.enable(Map.of());
        studio.finish();
        VideoStore store = studio.library.contents().orElseThrow().store();
        store.write(() -> store.assets().all().stream()
                .filter(asset -> asset.path().contains("again"))
                .forEach(asset -> {
                    store.observations().clear(asset.id(), Stage.SPEECH);
                    store.jobs()
                            .save(new Job(
                                    asset.id(),
                                    Stage.SPEECH,
                                    "",
                                    Job.State.PENDING,
                                    0,
                                    SpeechProgress.RECHECK.at(0),
                                    null,
                                    null));
                }));
        int before = REQUESTS.get();

        studio.enable(Map.of());
        studio.finish();

        assertThat(REQUESTS.get() - before).isEqualTo(2);
        assertThat(studio.record("inverted again.wav").transcript()).hasSize(1);
        assertThat(studio.record("third again.m4a").transcript()).hasSize(1);
    }
}
