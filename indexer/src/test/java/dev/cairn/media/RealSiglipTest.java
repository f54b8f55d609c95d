package dev.cairn.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.primitives.Bytes;
import dev.cairn.api.Cancellation;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.core.Json;
import dev.cairn.core.RelativePaths;
import dev.cairn.media.vision.DescriptionEmbedder;
import dev.cairn.model.embed.UnitVectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** SigLIP 2's real weights, converted, in the real worker. Needs ffmpeg, the samples and the models' hub. */
@Tag("wide")
class RealSiglipTest {
    private static final Path REFERENCE = Path.of("src/test/resources/dev/cairn/media/vision/siglip2-base.json");

    private static RealStudio studio;
    private static Frames frames;

    @BeforeAll
    static void analyse(@TempDir Path folder) throws Exception {
        studio = new RealStudio(
                folder,
                "\"speechModel\": \"off\", \"objectModel\": \"off\", \"readText\": false, \"stableSeconds\": 0");
        String still = "-loop 1 -t 3 -r 5 -i ";
        studio.ffmpeg(
                still + RealStudio.sample("lane.jpg") + " " + still + RealStudio.sample("butterfly.jpg")
                        + " -filter_complex [0]scale=480:360,setsar=1[a];[1]scale=480:360,setsar=1[b];[a][b]concat -pix_fmt yuv420p two.mp4");
        studio.ffmpeg("-f lavfi -i anoisesrc=d=2 hiss.wav");
        studio.enable(System.getenv());
        studio.finish();
        frames = studio.library
                .pictures()
                .orElseThrow()
                .frames()
                .orElseThrow(() -> new AssertionError(studio.library.notes()));
    }

    @AfterAll
    static void close() {
        studio.close();
    }

    private static MomentsResult like(String example) {
        return studio.find(new MomentsRequest("", null, 8, null, null, null, null, null, false, example, null));
    }

    private static float[] embed(Path picture) {
        return frames.embed(picture, null, new Cancellation());
    }

    @Test
    void vectorsAreThoseOfTransformers() throws IOException {
        JsonNode reference = Json.MAPPER.readTree(REFERENCE.toFile());
        try (DescriptionEmbedder texts =
                new DescriptionEmbedder(studio.data, studio.data.models().resolve(frames.model()))) {
            assertThat(reference.path("texts").properties())
                    .hasSize(4)
                    .allSatisfy(text -> assertThat(cosine(text.getValue(), texts.embed(text.getKey())))
                            .as(text.getKey())
                            .isGreaterThan(0.995));
        }
        assertThat(reference.path("pictures").properties())
                .hasSize(2)
                .allSatisfy(picture -> assertThat(
                                cosine(picture.getValue(), embed(RealStudio.sample(picture.getKey()))))
                        .as(picture.getKey())
                        .isGreaterThan(0.98));
    }

    private static double cosine(JsonNode expected, float[] actual) {
        return UnitVectors.dot(Json.MAPPER.convertValue(expected, float[].class), actual);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.png", "b.webp", "c.bmp", "d.tiff", "e.gif", "F.JPG", "100%d@2x.jpg"})
    void aPictureOfAnyUsualFormatFindsItsShot(String name) throws Exception {
        String draft = "draft." + RelativePaths.extension(name);
        studio.ffmpeg("-i %s -vf crop=iw*0.8:ih*0.8 %s".formatted(RealStudio.sample("butterfly.jpg"), draft));
        Files.move(studio.root.resolve(draft), studio.root.resolve(name));

        assertThat(like(name).results().get(0))
                .extracting(MomentsResult.Moment::startS, MomentsResult.Moment::endS)
                .containsExactly(3.0, 6.0);
    }

    @Test
    void aPhotographIsTurnedAsItsCameraSays() throws Exception {
        studio.ffmpeg("-i %s -vf transpose=cclock -q:v 2 sideways.jpg".formatted(RealStudio.sample("lane.jpg")));
        byte[] jpeg = Files.readAllBytes(studio.root.resolve("sideways.jpg"));
        // An EXIF segment with one tag: orientation 6, a quarter turn clockwise.
        byte[] exif =
                HexFormat.of().parseHex("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000");
        Path tagged = Files.write(
                studio.root.resolve("tagged.jpg"),
                Bytes.concat(Arrays.copyOf(jpeg, 2), exif, Arrays.copyOfRange(jpeg, 2, jpeg.length)));
        float[] upright = embed(RealStudio.sample("lane.jpg"));

        assertThat(UnitVectors.dot(embed(tagged), upright)).isGreaterThan(0.98);
        assertThat(UnitVectors.dot(embed(studio.root.resolve("sideways.jpg")), upright))
                .isLessThan(0.97);
    }

    @Test
    void aSlideDoesNotResembleEverySentence() throws Exception {
        studio.ffmpeg(
                "-f lavfi -i color=white:s=768x576 -frames:v 1 -vf drawtext=font=DejaVuSans:text=Quarterly_Revenue:fontsize=48:x=60:y=160 slide.png");
        float[] slide = embed(studio.root.resolve("slide.png"));
        ToDoubleFunction<String> likeness = text ->
                frames.scale().description().share(UnitVectors.dot(slide, frames.describe(text, new Cancellation())));

        assertThat(likeness.applyAsDouble("quarterly revenue")).isGreaterThan(1);
        assertThat(likeness.applyAsDouble("where they complain that it costs too much"))
                .isLessThan(1);
    }

    @Test
    void aMomentFindsItsOwnShot() {
        assertThat(like("two.mp4@1.5").results().get(0).endS()).isEqualTo(3.0);
        assertThat(like("two.mp4 0:03–0:06").results().get(0).startS()).isEqualTo(3.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        two.mp4@6.5 | lasts 6.0 seconds
        two.mp4     | clip.mp4@12.5
        hiss.wav@1  | sound only
        notes.jpg   | notes.jpg is no example
        empty.png   | empty.png is no example
        gone.jpg    | gone.jpg is no file
        """)
    void aBadExampleHasANamedCause(String example, String cause) throws IOException {
        Files.writeString(studio.root.resolve("notes.jpg"), "ffconcat version 1.0\nfile two.mp4\n");
        Files.writeString(studio.root.resolve("empty.png"), "");

        assertThatThrownBy(() -> like(example)).hasMessageContaining(cause);
    }
}
