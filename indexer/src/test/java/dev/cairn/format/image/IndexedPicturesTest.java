package dev.cairn.format.image;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.api.FolderState;
import dev.cairn.api.Problem;
import dev.cairn.api.StatusResult;
import dev.cairn.format.pdf.Pdfs;
import java.awt.Color;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pictures and diagrams as a user meets them: through a real engine. */
class IndexedPicturesTest {
    @TempDir
    Path scratch;

    private static TestEngine withPictures(TestEngine engine) throws IOException {
        byte[] screenshot =
                Pictures.saved(Pictures.screenshot(Color.BLACK, Color.WHITE, "The warehouse is closed"), "png");
        for (int index = 0; index < 6; index++) {
            engine.write("photo" + index + ".jpg", Pictures.saved(Pictures.photograph(index), "jpeg"));
        }
        return engine.write("a.png", screenshot)
                .write("b.png", screenshot)
                .write("cart.py", "def total():\n    pass\n");
    }

    @Test
    void saysOnceThatOcrIsOff() throws IOException {
        try (TestEngine engine = new TestEngine(scratch)) {
            StatusResult.Folder status = withPictures(engine)
                    .config("{\"documents\": {\"ocr\": false}}")
                    .start()
                    .settle();

            assertThat(status.state()).isEqualTo(FolderState.COMPLETE);
            assertThat(status.files()).isEqualTo(new StatusResult.FileCounts(7, 2, 0));
            assertThat(status.chunks()).isEqualTo(1);
            assertThat(status.problems()).hasSize(1);
            assertThat(status.problems().get(0).reason()).contains("`documents.ocr`", "2 pictures");
            assertThat(status.stages()).anyMatch(stage -> stage.name().equals("pictures") && stage.done() == 8);
        }
    }

    @Test
    @Tag("wide")
    void findsTheTextOfPicturesThatTheScanLeft() throws IOException {
        try (TestEngine engine = new TestEngine(scratch)) {
            assertThat(withPictures(engine).start().settle().problems()).isEmpty();
            assertThat(TestEngine.paths(engine.exact("warehouse is closed"))).containsExactly("a.png", "b.png");
        }
    }

    @Test
    void findsTheLabelsOfDiagrams() throws IOException {
        String model =
                "<mxGraphModel><root><mxCell style='html=1' value='Audit&lt;br&gt;ledger'/></root></mxGraphModel>";
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflating = new DeflaterOutputStream(packed, new Deflater(9, true))) {
            deflating.write(URLEncoder.encode(model, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8));
        }
        String shapes = "<path fill=\"#c0ffee\" d=\"M0 0L9 9\"/>".repeat(1_000);
        byte[] pdf = Pdfs.ofPages(List.of("Spring campaign poster"));
        try (TestEngine engine = new TestEngine(scratch)) {
            engine.write(
                            "flow.drawio",
                            "<mxfile><diagram name='Billing'>%s</diagram><diagram name='Depot'>%s</diagram></mxfile>"
                                    .formatted(
                                            Base64.getEncoder().encodeToString(packed.toByteArray()),
                                            model.replace("Audit", "Forklift")))
                    .write(
                            "chart.svg",
                            "<svg editor='sketchpad'>" + shapes
                                    + "<text><tspan y='1'>Caf&#233;</tspan><tspan y='9'>kitchen</tspan></text></svg>")
                    .write("poster.ai", pdf)
                    .write("poster.old", pdf)
                    .start();

            assertThat(engine.settle().problems()).extracting(Problem::path).containsExactly("poster.old");
            assertThat(engine.search("audit ledger").results().get(0).heading()).isEqualTo("Billing");
            assertThat(engine.search("forklift").results().get(0).heading()).isEqualTo("Depot");
            assertThat(TestEngine.paths(engine.search("café kitchen"))).first().isEqualTo("chart.svg");
            assertThat(engine.search("sketchpad kitchen").results().get(0).readable())
                    .isEqualTo("Café kitchen");
            assertThat(TestEngine.paths(engine.exact("#c0ffee"))).containsOnly("chart.svg");
            assertThat(engine.search("spring campaign").results().get(0).page()).isEqualTo(1);
        }
    }
}
