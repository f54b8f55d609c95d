package dev.cairn.format.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Problem;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.format.pdf.Pdfs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Documents as a user meets them: through a real engine. */
class IndexedDocumentsTest {
    @TempDir
    Path scratch;

    @Test
    void indexesTheGoodPdfAndListsEachOtherWithItsCause() throws IOException {
        byte[] good = Pdfs.ofPages(
                List.of("The valve must be closed before the"), List.of("pump is started. Zebras graze nearby."));
        try (TestEngine engine = new TestEngine(scratch)) {
            engine.config("{\"documents\": {\"ocrLanguages\": \"zzz\"}}")
                    .write("good.pdf", good)
                    .write("cut.pdf", Arrays.copyOf(good, 200))
                    .write(
                            "locked.pdf",
                            Pdfs.edited(
                                    good,
                                    pdf -> pdf.protect(
                                            new StandardProtectionPolicy("owner", "reader", new AccessPermission()))))
                    .write("scan.pdf", Pdfs.edited(Pdfs.ofPages(), pdf -> Pdfs.addScan(pdf, List.of("Scanned words"))))
                    .write("page.docx", "<html>404</html>")
                    .start();

            Map<String, String> problems =
                    engine.settle().problems().stream().collect(Collectors.toMap(Problem::path, Problem::reason));
            assertThat(problems).containsOnlyKeys("cut.pdf", "locked.pdf", "scan.pdf", "page.docx");
            assertThat(problems.get("cut.pdf")).contains("truncated");
            assertThat(problems.get("locked.pdf")).contains("encrypted");
            assertThat(problems.get("scan.pdf")).contains("needs OCR", "zzz.traineddata");
            assertThat(problems.get("page.docx")).contains("not a DOCX file");
            assertThat(engine.search("zebras").results().get(0).page()).isEqualTo(2);
            assertThat(engine.read(new ReadRequest(null, "good.pdf", null, null, null, 1, null, 0, null, null))
                            .text())
                    .isEqualTo("The valve must be closed before the");
        }
    }

    @Test
    void tellsSourceAndLockFilesFromDocumentsAndMasksWhatAProblemQuotes() throws IOException {
        String mail = """
                Subject: Keys
                Content-Type: multipart/mixed; boundary=b

                --b

                See this.
                --b
                Content-Type: application/octet-stream; name="password=Zq7mVx2A9pT .bin"
                Content-Transfer-Encoding: base64

                AAAAAAAA
                --b--
                """;
        try (TestEngine engine = new TestEngine(scratch)) {
            engine.write("Pose.msg", "# Where the rover is\nfloat64 heading\n")
                    .write("~$plan.docx", new byte[162])
                    .write("keys.eml", mail)
                    .start();

            Map<String, String> problems =
                    engine.settle().problems().stream().collect(Collectors.toMap(Problem::path, Problem::reason));
            assertThat(problems).containsOnlyKeys("~$plan.docx", "keys.eml");
            assertThat(problems.get("~$plan.docx")).contains("lock file");
            assertThat(problems.get("keys.eml")).contains("was not read").doesNotContain("Zq7mV");
            assertThat(engine.search("rover heading").results().get(0).snippet())
                    .contains("float64 heading");
        }
    }

    @Test
    void readsADocxSectionAndLeadsFromCodeToWhereItIsExplained() throws IOException {
        ByteArrayOutputStream docx = new ByteArrayOutputStream();
        try (XWPFDocument document = new XWPFDocument()) {
            for (String text : List.of("Prices", "Cart.total() adds up the goods.", "Returns", "Thirty days.")) {
                XWPFParagraph paragraph = document.createParagraph();
                paragraph.setStyle(text.endsWith(".") ? "Normal" : "Heading1");
                paragraph.createRun().setText(text);
            }
            document.write(docx);
        }
        try (TestEngine engine = new TestEngine(scratch)) {
            engine.write("spec.docx", docx.toByteArray())
                    .write("Cart.java", "class Cart {\n  int total() { return 0; }\n}\n")
                    .start()
                    .settle();

            List<GraphResult.GraphEdge> edges =
                    engine.graph("Cart.total", GraphRequest.Relation.DOCS).edges();
            assertThat(edges).hasSize(1);
            ReadResult section =
                    engine.read(ReadRequest.ofId(edges.get(0).from().id()));
            assertThat(section.heading()).isEqualTo("Prices");
            assertThat(section.text()).isEqualTo("# Prices\nCart.total() adds up the goods.");
        }
    }
}
