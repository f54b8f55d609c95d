package dev.cairn.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.cairn.api.EvidenceType;
import dev.cairn.api.MomentsResult;
import dev.cairn.core.Texts;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Clips that show "Before" and, from their sixth second on, "After", saved in every awkward way. Needs ffmpeg. */
@Tag("wide")
class AwkwardMediaTest {
    private static final String WRITE =
            "drawtext=/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf:fontsize=48:x=40:y=60:";
    private static final String SOURCE = "-f lavfi -i color=white:s=320x180:r=25:d=12," + WRITE
            + "text=Before:enable='lt(t,6)'," + WRITE + "text=After:enable='gte(t,6)' ";
    private static final String H264 = " -c:v libx264 -preset veryfast -pix_fmt yuv420p ";

    private static RealStudio studio;

    @BeforeAll
    static void analyse(@TempDir Path folder) throws Exception {
        studio = new RealStudio(folder, RealStudio.NO_MODELS);
        Files.writeString(folder.resolve("cues.srt"), "1\n00:00:07,000 --> 00:00:09,000\nA <b>hidden</b> caption\n");
        studio.ffmpeg(SOURCE + H264 + "-g 25 -movflags faststart plain.mp4");
        studio.ffmpeg(SOURCE + "-vf transpose=clock" + H264 + "../sideways.mp4");
        studio.ffmpeg("-i ../sideways.mp4 -c copy -metadata:s:v rotate=90 rotated.mp4");
        studio.ffmpeg(
                SOURCE + "-vf select='eq(n,0)+eq(n,149)+eq(n,150)+eq(n,299)' -fps_mode vfr" + H264 + "variable.mkv");
        studio.ffmpeg("-itsoffset 3 -i plain.mp4 -f lavfi -i anullsrc=d=15 -c:v copy -c:a flac late.mkv");
        studio.ffmpeg("-i plain.mp4 -c copy -output_ts_offset 600 -f mpegts clock.mp4");
        studio.ffmpeg("-i plain.mp4 -c copy -output_ts_offset 30 offset.mkv");
        studio.ffmpeg(SOURCE + "-c:v libvpx -deadline realtime -live 1 recorded.webm");
        studio.ffmpeg(SOURCE + "-c:v mjpeg -q:v 3 intra.avi");
        studio.ffmpeg(SOURCE + "-c:v mpeg2video -q:v 3 broadcast.mxf");
        studio.ffmpeg("-i plain.mp4 -i ../cues.srt -c:v copy -c:s mov_text captioned.mov");
        studio.ffmpeg("-i plain.mp4 -i ../cues.srt -c:v copy -c:s ass captioned.mkv");
        byte[] whole = Files.readAllBytes(studio.root.resolve("plain.mp4"));
        Files.write(studio.root.resolve("truncated.mp4"), Arrays.copyOf(whole, whole.length * 8 / 10));
        studio.enable(Map.of());
        studio.finish();
    }

    @AfterAll
    static void close() {
        studio.close();
    }

    @ParameterizedTest
    @CsvSource({
        "plain.mp4, 0",
        "rotated.mp4, 0",
        "variable.mkv, 0",
        "late.mkv, 3",
        "clock.mp4, 0",
        "offset.mkv, 0",
        "recorded.webm, 0",
        "intra.avi, 0",
        "broadcast.mxf, 0"
    })
    void textIsFoundWhereAPlayerShowsIt(String path, double delay) {
        assertThat(studio.record(path).durationS()).isBetween(11.8 + delay, 12.2 + delay);
        assertThat(studio.find("before", path).results()).singleElement().returns(delay, MomentsResult.Moment::startS);
        assertThat(studio.find("after", path).results()).singleElement().satisfies(moment -> {
            assertThat(moment.startS()).isBetween(6 + delay, 6.5 + delay);
            assertThat(moment.endS())
                    .isBetween(11.8 + delay, studio.record(path).durationS());
        });
    }

    @Test
    void onlyTheTruncatedFileIsAProblemAndWhatItHasIsKept() {
        assertThat(studio.library.problems()).singleElement().satisfies(problem -> {
            assertThat(problem.path()).isEqualTo("truncated.mp4");
            assertThat(problem.reason()).contains("truncated", "of 0:12");
        });
        assertThat(studio.find("before", "truncated.mp4").results()).hasSize(1);
        assertThat(studio.record("truncated.mp4").durationS()).isLessThan(11);
        assertThat(studio.record("plain.mp4").warnings())
                .singleElement()
                .asString()
                .contains("no audio track");
    }

    @ParameterizedTest
    @ValueSource(strings = {"captioned.mov", "captioned.mkv"})
    void embeddedSubtitlesAreEvidence(String path) {
        assertThat(studio.find("caption", path).results().get(0).evidence())
                .containsExactly(new MomentsResult.Evidence(
                        EvidenceType.SUBTITLE, "A hidden caption", 7, 9, null, "embedded", "track 1"));
    }

    @Test
    void aFrameIsUprightAndLiesWithinTheFile() throws IOException {
        BufferedImage frame = ImageIO.read(new ByteArrayInputStream(studio.library.frame("rotated.mp4", 12)));
        assertThat(List.of(frame.getWidth(), frame.getHeight())).containsExactly(320, 180);
        assertThat(studio.record("rotated.mp4").width()).isEqualTo(320);
        assertThat(studio.library.frame("late.mkv", 0)).isEqualTo(studio.library.frame("late.mkv", 3));
        assertThatThrownBy(() -> studio.library.frame("plain.mp4", 13)).hasMessageContaining("lasts 12.0 seconds");
    }

    @Test
    void aVisionModelDescribesFramesWhenAskedTo(@TempDir Path folder) throws Exception {
        List<String> requests = new CopyOnWriteArrayList<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/v1/chat/completions", exchange -> {
            requests.add(Texts.decode(exchange.getRequestBody().readAllBytes()));
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody()
                    .write(
                            "{\"choices\":[{\"index\":0,\"finish_reason\":\"stop\",\"message\":{\"role\":\"assistant\",\"content\":\"A snowy field.\"}}]}"
                                    .getBytes(StandardCharsets.UTF_8));
            exchange.close();
        });
        server.start();
        try (RealStudio described =
                new RealStudio(folder, RealStudio.NO_MODELS + ", \"readText\": false, \"describe\": true")) {
            Files.copy(studio.root.resolve("plain.mp4"), described.root.resolve("plain.mp4"));
            described.enable(Map.of(
                    "CAIRN_LLM_PROVIDER",
                    "openai",
                    "CAIRN_LLM_MODEL",
                    "eyes",
                    "CAIRN_LLM_URL",
                    "http://127.0.0.1:%d/v1".formatted(server.getAddress().getPort())));
            described.finish();
            assertThat(described.library.problems()).isEmpty();
            assertThat(requests).isNotEmpty().allMatch(request -> request.contains("data:image/jpeg;base64,"));
            assertThat(described
                            .find("snowy field", null)
                            .results()
                            .get(0)
                            .evidence()
                            .get(0))
                    .returns(EvidenceType.VISUAL, MomentsResult.Evidence::type)
                    .returns("eyes", MomentsResult.Evidence::model);
        } finally {
            server.stop(0);
        }
    }
}
