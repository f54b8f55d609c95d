package dev.cairn.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.sun.net.httpserver.HttpServer;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.VideoStatus;
import dev.cairn.core.Texts;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real worker and FFmpeg, on files that need no download. The transcription server stands in for a provider. */
class MediaWorkerTest {
    private static final int RATE = 8_000;
    private static final String CUES =
            "1\n00:00:02,500 --> 00:00:04,000\n<i>Olá,</i>\nmundo\n\n\n2\n00:00:09,000 --> 00:09:00,000\nBye\n";

    private static final List<String> REQUESTS = new CopyOnWriteArrayList<>();
    private static HttpServer server;
    private static RealStudio studio;

    @BeforeAll
    static void analyse(@TempDir Path folder) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/v1/audio/transcriptions", exchange -> {
            REQUESTS.add(exchange.getRequestHeaders().getFirst("Authorization") + " "
                    + Texts.decode(exchange.getRequestBody().readAllBytes()));
            if (REQUESTS.size() == 1) {
                studio.killWorker();
            }
            byte[] reply =
                    "{\"language\":\"english\",\"segments\":[{\"start\":0,\"end\":2.6,\"text\":\" The budget is approved today.\",\"avg_logprob\":-0.1}]}"
                            .getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(REQUESTS.size() == 2 ? 500 : 200, reply.length);
            exchange.getResponseBody().write(reply);
            exchange.close();
        });
        server.start();
        studio = new RealStudio(
                folder,
                "\"stableSeconds\": 0, \"transcriptionUrl\": \"http://127.0.0.1:%d/v1\""
                        .formatted(server.getAddress().getPort()));
        wave("call 12:30.wav", 70, 65);
        for (String name : List.of("plain", "windows", "wide", "web", "legacy", "cyrillic", "broken")) {
            wave(name + ".wav", 10, 99);
        }
        Files.writeString(studio.root.resolve("plain.srt"), CUES);
        Files.writeString(studio.root.resolve("Windows.pt.SRT"), "\uFEFF" + CUES.replace("\n", "\r\n"));
        Files.writeString(studio.root.resolve("wide.wav.srt"), CUES, StandardCharsets.UTF_16);
        Files.writeString(
                studio.root.resolve("web.vtt"), "WEBVTT\n\nNOTE a remark\n\n" + CUES.replaceAll("(\\d),", "$1."));
        Files.writeString(studio.root.resolve("legacy.srt"), CUES, StandardCharsets.ISO_8859_1);
        Files.writeString(
                studio.root.resolve("cyrillic.srt"), CUES.replace("Olá", "Привет"), Charset.forName("windows-1251"));
        Files.writeString(studio.root.resolve("broken.srt"), "no cues here");
        Files.writeString(studio.root.resolve("playlist.mp4"), "ffconcat version 1.0\nfile plain.wav\n");
        Files.createFile(studio.root.resolve("empty.mkv"));
        byte[] noise = new byte[50_000];
        new Random(1).nextBytes(noise);
        Files.write(studio.root.resolve("noise.mov"), noise);
        studio.enable(Map.of("CAIRN_TRANSCRIBE_API_KEY", "made-up"));
        studio.finish();
    }

    /** Silence, but for two seconds of something like syllables. */
    private static void wave(String name, int seconds, int voiceAt) throws IOException {
        ByteBuffer samples = ByteBuffer.allocate(2 * RATE * seconds).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; samples.hasRemaining(); i++) {
            double time = (double) i / RATE;
            samples.putShort((short)
                    (time >= voiceAt && time < voiceAt + 2
                            ? 9000 * Math.sin(time * 4000) * Math.sin(time * 4 * Math.PI)
                            : 0));
        }
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(samples.array()),
                        new AudioFormat(RATE, 16, 1, true, false),
                        (long) RATE * seconds),
                AudioFileFormat.Type.WAVE,
                studio.root.resolve(name).toFile());
    }

    @AfterAll
    static void close() {
        studio.close();
        server.stop(0);
    }

    @Test
    void onlyVoiceIsSentAndAKilledWorkerAndAServerErrorEachCostOneAttempt() {
        assertThat(REQUESTS)
                .hasSize(3)
                .allSatisfy(request -> assertThat(request)
                        .startsWith("Bearer made-up ")
                        .contains("gpt-transcribe", "verbose_json", "RIFF")
                        .hasSizeLessThan(120_000));
        assertThat(studio.record("call 12:30.wav").transcript()).hasSize(1);
        MomentsResult.Evidence heard =
                studio.find("budget", null).results().get(0).evidence().get(0);
        assertThat(heard.startS()).isBetween(64.8, 65.2);
        assertThat(heard.provider()).isEqualTo("remote: 127.0.0.1");
        assertThat(studio.library.notes()).anyMatch(note -> note.contains("leaves this machine"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain.wav", "windows.wav", "wide.wav", "web.wav", "legacy.wav"})
    void subtitlesReadAlikeHoweverTheyWereSavedAndEndWithTheFile(String path) {
        assertThat(studio.record(path).transcript())
                .extracting(VideoStatus.Spoken::startS, VideoStatus.Spoken::endS, VideoStatus.Spoken::text)
                .containsExactly(tuple(2.5, 4.0, "Olá, mundo"), tuple(9.0, 10.0, "Bye"));
    }

    @Test
    void eachBadFileIsListedWithItsCause() {
        Map<String, String> causes = Map.of(
                "broken.wav",
                "not SRT",
                "cyrillic.wav",
                "Save them as UTF-8",
                "empty.mkv",
                "is empty",
                "noise.mov",
                "damaged",
                "playlist.mp4",
                "playlists are not followed");
        assertThat(studio.library.problems())
                .hasSameSizeAs(causes.keySet())
                .allSatisfy(problem -> assertThat(problem.reason()).contains(causes.get(problem.path())));
        assertThat(studio.record("cyrillic.wav").stages()).containsEntry("subtitles", "done_with_warnings");
    }
}
