package dev.cairn.format.pdf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.format.document.Documents;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.rendering.ImageType;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PdfFormatTest {
    @TempDir
    Path home;

    private Documents.Read read(byte[] pdf) {
        return read(pdf, "{}");
    }

    private Documents.Read read(byte[] pdf, String settings) {
        return new Documents(home, "{\"documents\": " + settings + "}").read("a.PDF", pdf);
    }

    @Test
    void citesThePageThatHoldsTheText() throws IOException {
        List<String> full = IntStream.range(0, 40)
                .mapToObj(row -> "Row " + row + " of the first page says little of note.")
                .toList();
        Documents.Read read =
                read(Pdfs.ofPages(full, List.of(), List.of("Zebras open the third page.", "# not a heading")));
        assertThat(read.pagesHolding("Row 39")).containsExactly(1);
        assertThat(read.pagesHolding("Zebras")).containsExactly(3);
        assertThat(read.extraction().passages().get(0).extentEndLine()).isEqualTo(40);
        assertThat(read.extraction().passages()).hasSizeGreaterThan(2).allMatch(passage -> passage.heading() == null);
        assertThat(read.problems()).isEmpty();
        assertThat(System.getProperty("pdfbox.fontcache")).startsWith(home.toString());
    }

    @Test
    void overlapsPagesByTheSentenceThatTheBreakCuts() throws IOException {
        Documents.Read read = read(Pdfs.ofPages(
                List.of("The valve has a simple config-", "uration. It must be closed before the"),
                List.of("Manual 2", "pump is started. Zebras follow.")));
        assertThat(read.text().line(1)).isEqualTo("The valve has a simple configuration.");
        assertThat(read.pagesHolding("before the\n\f\nManual 2\npump is started."))
                .containsExactly(1);
        assertThat(read.pagesHolding("Zebras")).containsExactly(2);
    }

    @Test
    void spellsABrokenWordAsTheWholeDocumentDoes() throws IOException {
        Documents.Read read = read(Pdfs.ofPages(
                List.of(
                        "The disk is read-",
                        "only. Send an e-",
                        "mail about the CONFIG-",
                        "URATION of the data-",
                        "base."),
                List.of("Read-only e-mail needs configuration.")));
        assertThat(read.text().slice(1, 4).lines())
                .containsExactly(
                        "The disk is read-only.", "Send an e-mail", "about the CONFIGURATION", "of the database.");
    }

    @Test
    void putsRightToLeftTextInTheOrderOfReading() throws IOException {
        assertThat(read(Pdfs.ofPlaced(List.of(
                                new Pdfs.Placed(72, 72, "םלוע (Linux 12)"), new Pdfs.Placed(200, 72, "בוט םולש"))))
                        .text()
                        .text())
                .isEqualTo("שלום טוב  (Linux 12) עולם\n");
    }

    @Test
    void neverTakesUnnamedLettersForText() throws IOException {
        byte[] pdf = garbled();
        assertThatThrownBy(() -> read(pdf, "{\"ocr\": false}")).hasMessageContaining("fonts do not name their letters");
    }

    @Test
    @Tag("wide")
    void readsUnnamedLettersByTheirShapes() throws IOException {
        assertThat(read(garbled()).text().text()).isEqualTo("Invoices are due in thirty days\n");
    }

    private static byte[] garbled() throws IOException {
        return Pdfs.edited(Pdfs.ofPages(List.of("Invoices are due in thirty days")), document -> {
            PDResources resources = document.getPage(0).getResources();
            resources
                    .getFont(resources.getFontNames().iterator().next())
                    .getCOSObject()
                    .removeItem(COSName.TO_UNICODE);
        });
    }

    @Test
    void readsColumnsOneAfterTheOtherAndTablesByRow() throws IOException {
        List<Pdfs.Placed> page =
                new ArrayList<>(List.of(new Pdfs.Placed(200, 50, "A title that runs across both of the columns")));
        List<String> left = new ArrayList<>();
        List<String> right = new ArrayList<>();
        for (int row = 0; row < 6; row++) {
            left.add("Line " + row + " of the left column has some words");
            right.add("Line " + row + " of the right column has others");
            page.add(new Pdfs.Placed(72, 80 + 14f * row, left.get(row) + " "));
            page.add(new Pdfs.Placed(320, 80 + 14f * row, right.get(row)));
        }
        assertThat(read(Pdfs.ofPlaced(page)).text().text())
                .isEqualTo(
                        page.get(0).text() + "\n" + String.join("\n", left) + "\n" + String.join("\n", right) + "\n");

        List<Pdfs.Placed> table = IntStream.range(0, 8)
                .mapToObj(cell -> new Pdfs.Placed(
                        cell % 2 == 0 ? 72 : 320,
                        80 + 7f * (cell - cell % 2),
                        cell % 2 == 0 ? "--some-flag" + cell : "What this flag does, in a few words"))
                .toList();
        assertThat(read(Pdfs.ofPlaced(table)).text().line(2))
                .isEqualTo("--some-flag2  What this flag does, in a few words");
    }

    @Test
    void readsAColumnOfCodeBesideOneOfProseInTheOrderDrawn() throws IOException {
        List<String> lines = List.of(
                "x = compute(y)",
                "if x:",
                "print(x, y, and_some_more)",
                "The listing on the left computes a",
                "value, and prints it unless that value",
                "happens to be zero");
        List<Pdfs.Placed> page = IntStream.range(0, 6)
                .mapToObj(at -> new Pdfs.Placed(at < 3 ? 72 : 320, 80 + 14f * (at % 3), lines.get(at)))
                .toList();
        assertThat(read(Pdfs.ofPlaced(page)).text().text().lines()).containsExactlyElementsOf(lines);
    }

    @Test
    void takesHeadingsFromBookmarks() throws IOException {
        byte[] pdf = Pdfs.edited(
                Pdfs.ofPages(List.of("1 Pumps", "One.", "Two.", "1.1 Priming", "Three."), List.of("Four.")),
                document -> {
                    PDOutlineItem chapter = new PDOutlineItem();
                    chapter.setTitle("Pumps");
                    chapter.setDestination(document.getPage(0));
                    PDOutlineItem section = new PDOutlineItem();
                    section.setTitle("Priming");
                    section.setDestination(document.getPage(0));
                    chapter.addLast(section);
                    document.getDocumentCatalog().setDocumentOutline(new PDDocumentOutline());
                    document.getDocumentCatalog().getDocumentOutline().addLast(chapter);
                });
        assertThat(read(pdf).outline())
                .containsExactly("1-3 1 Pumps", "+4-5 1 Pumps > 1.1 Priming", "7-7 1 Pumps > 1.1 Priming");
    }

    @Test
    void namesWhyAFileCannotBeRead() throws IOException {
        byte[] good = Pdfs.ofPages(List.of("Plain words."));
        byte[] locked = Pdfs.edited(
                good,
                document -> document.protect(new StandardProtectionPolicy("owner", "reader", new AccessPermission())));
        assertThatThrownBy(() -> read(locked))
                .isInstanceOf(CairnException.class)
                .hasMessageContaining("encrypted");
        assertThatThrownBy(() -> read(Arrays.copyOf(good, 200))).hasMessageContaining("truncated");
        assertThatThrownBy(() -> read("<html>404</html>".getBytes(StandardCharsets.UTF_8)))
                .hasMessageContaining("not a PDF file, despite its name: it is HTML");
        assertThatThrownBy(() -> read(new byte[0])).hasMessageContaining("empty");
        assertThatThrownBy(() -> read(Pdfs.ofPages(List.of()))).hasMessageContaining("holds no text");
    }

    @Test
    void readsWhatNeedsNoPasswordOrLacksOnlyItsEnd() throws IOException {
        byte[] good = Pdfs.ofPages(List.of("Plain words."));
        byte[] restricted = Pdfs.edited(
                good, document -> document.protect(new StandardProtectionPolicy("owner", "", new AccessPermission())));
        assertThat(read(restricted).pagesHolding("Plain words.")).containsExactly(1);
        Documents.Read cut = read(Arrays.copyOf(good, good.length - 8));
        assertThat(cut.pagesHolding("Plain words.")).containsExactly(1);
        assertThat(cut.problems()).singleElement().asString().contains("truncated");
    }

    @Test
    void dropsNulAndOtherControlCharacters() {
        String pdf = """
                %PDF-1.4
                1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
                2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
                3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R
                /Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode 5 0 R>>>>>>>> endobj
                4 0 obj <</Length 0>> stream
                BT /F 12 Tf 72 700 Td (oneXtwoYthree) Tj ET
                endstream endobj
                5 0 obj <</Length 0>> stream
                1 begincodespacerange <00> <FF> endcodespacerange 2 beginbfchar <58> <0000> <59> <000C> endbfchar
                endstream endobj
                trailer <</Root 1 0 R>>
                %%EOF
                """;
        assertThat(read(pdf.getBytes(StandardCharsets.ISO_8859_1)).text().text())
                .isEqualTo("one two three\n");
    }

    @Test
    void refusesAStreamThatUnpacksPastTheLimit() throws IOException {
        byte[] bomb = Pdfs.edited(
                Pdfs.ofPages(List.of("x")),
                document -> document.getPage(0)
                        .setContents(new PDStream(
                                document, new ByteArrayInputStream(new byte[4 << 20]), COSName.FLATE_DECODE)));
        assertThatThrownBy(() -> read(bomb, "{\"maxUnpackedBytes\": 1000000}"))
                .hasMessageContaining("documents.maxUnpackedBytes");
    }

    @Test
    void stopsAtTheTextLimitAndWhenCancelled() throws IOException {
        byte[] pdf = Pdfs.ofPages(List.of("The first page."), List.of("The second page."));
        assertThat(read(pdf, "{\"maxTextChars\": 10}").problems())
                .singleElement()
                .asString()
                .contains("documents.maxTextChars");
        Cancellation cancellation = new Cancellation();
        cancellation.cancel();
        assertThatThrownBy(() -> new Documents(home, "").formatOf("a.pdf").decode(pdf, problem -> {}, cancellation))
                .hasMessageContaining("cancelled");
    }

    @Test
    void listsAScannedPageWhenThereIsNoLanguageData() throws IOException {
        byte[] mixed = Pdfs.edited(
                Pdfs.ofPages(List.of("Typed words.")), document -> Pdfs.addScan(document, List.of("Scanned words")));
        Documents.Read read = read(mixed, "{\"ocrLanguages\": \"zzz\"}");
        assertThat(read.pagesHolding("Typed words.")).containsExactly(1);
        assertThat(read.problems())
                .singleElement()
                .asString()
                .contains("Page 2 was not read", "needs OCR", "put zzz.traineddata in");
        byte[] onlyScanned = Pdfs.edited(mixed, document -> document.removePage(0));
        assertThatThrownBy(() -> read(onlyScanned, "{\"ocr\": false}"))
                .hasMessageContaining("Set `documents.ocr` to true");
    }

    @Test
    @Tag("wide")
    void readsATurnedScanUpright() throws IOException {
        Documents.Read read = read(Pdfs.edited(Pdfs.ofPages(), document -> {
            for (int quarters = 1; quarters < 4; quarters++) {
                Pdfs.addScan(document, List.of("Invoices are due in thirty days"), quarters);
            }
        }));
        assertThat(read.pagesHolding("Invoices are due in thirty days")).containsExactly(1, 2, 3);
    }

    @Test
    @Tag("wide")
    void readsAScanInItsOwnLanguageOrThatOfTheTypedPages() throws IOException {
        String sentence = "A reunião de março foi adiada para a próxima semana.";
        assertThat(read(Pdfs.edited(Pdfs.ofPages(), document -> Pdfs.addScan(document, List.of(sentence))))
                        .text()
                        .text())
                .isEqualTo(sentence + "\n");
        byte[] mixed = Pdfs.edited(
                Pdfs.ofPages(List.of(sentence)), document -> Pdfs.addScan(document, List.of("Orçamento: março 2024")));
        assertThat(read(mixed).pagesHolding("Orçamento: março")).containsExactly(2);
    }

    @Test
    @Tag("wide")
    void readsAPictureOnATypedPageUnlessTextCoversIt() throws IOException {
        BufferedImage picture = Pdfs.render(Pdfs.ofPages(List.of("Connection refused")), ImageType.GRAY)
                .getSubimage(100, 100, 400, 100);
        for (int bottom : List.of(400, 700)) {
            byte[] pdf = Pdfs.edited(Pdfs.ofPages(List.of("Typed words.")), document -> {
                try (PDPageContentStream page = new PDPageContentStream(
                        document, document.getPage(0), PDPageContentStream.AppendMode.PREPEND, false)) {
                    page.drawImage(LosslessFactory.createFromImage(document, picture), 60, bottom, 200, 50);
                }
            });
            assertThat(read(pdf).text().text())
                    .isEqualTo(bottom == 400 ? "Typed words.\nConnection refused\n" : "Typed words.\n");
        }
    }

    @Test
    @Tag("wide")
    void readsAScannedPage() throws IOException {
        Documents.Read read = read(Pdfs.edited(
                Pdfs.ofPages(List.of("Typed words.")),
                document -> Pdfs.addScan(document, List.of("Invoices are due in thirty days"))));
        assertThat(read.pagesHolding("Invoices are due in thirty days")).containsExactly(2);
        assertThat(read.problems()).isEmpty();
    }
}
