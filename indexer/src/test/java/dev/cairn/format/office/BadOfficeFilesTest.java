package dev.cairn.format.office;

import static dev.cairn.format.office.OfficeFiles.RELATION;
import static dev.cairn.format.office.OfficeFiles.changed;
import static dev.cairn.format.office.OfficeFiles.compoundFile;
import static dev.cairn.format.office.OfficeFiles.docx;
import static dev.cairn.format.office.OfficeFiles.epub;
import static dev.cairn.format.office.OfficeFiles.openDocument;
import static dev.cairn.format.office.OfficeFiles.paragraph;
import static dev.cairn.format.office.OfficeFiles.read;
import static dev.cairn.format.office.OfficeFiles.resource;
import static dev.cairn.format.office.OfficeFiles.utf8;
import static dev.cairn.format.office.OfficeFiles.written;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.CairnException;
import dev.cairn.format.document.Documents;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.function.IOConsumer;
import org.apache.poi.hslf.usermodel.HSLFSlideShow;
import org.apache.poi.hssf.record.crypto.Biff8EncryptionKey;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.xslf.usermodel.XMLSlideShow;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadOfficeFilesTest {
    /** One good file of each type, with the word BODY in it. */
    private static final Map<String, byte[]> GOOD = new TreeMap<>(Map.of(
            "docx", docx(paragraph("BODY")),
            "pptx",
                    written(bytes -> {
                        try (XMLSlideShow show = new XMLSlideShow()) {
                            show.createSlide().createTextBox().setText("BODY");
                            show.write(bytes);
                        }
                    }),
            "xlsx",
                    written(bytes -> {
                        try (XSSFWorkbook workbook = new XSSFWorkbook()) {
                            workbook.createSheet().createRow(0).createCell(0).setCellValue("BODY");
                            workbook.write(bytes);
                        }
                    }),
            "odt", openDocument("text", "", "<text:p>BODY</text:p>"),
            "odp", openDocument("presentation", "", "<drawing:page><text:p>BODY</text:p></drawing:page>"),
            "ods",
                    openDocument(
                            "spreadsheet",
                            "",
                            "<table:table><table:table-row><table:table-cell><text:p>BODY</text:p></table:table-cell></table:table-row></table:table>"),
            "epub", epub("<body><p>BODY</p></body>"),
            "doc", resource("rates.doc"),
            "xls", xls(),
            "ppt", ppt()));

    private static byte[] xls() {
        return written(bytes -> {
            try (HSSFWorkbook workbook = new HSSFWorkbook()) {
                workbook.createSheet().createRow(0).createCell(0).setCellValue("BODY");
                workbook.write(bytes);
            }
        });
    }

    private static byte[] ppt() {
        return written(bytes -> {
            try (HSLFSlideShow show = new HSLFSlideShow()) {
                show.createSlide().createTextBox().setText("BODY");
                show.write(bytes);
            }
        });
    }

    /** Why it was refused, or else why a part was not read. */
    private static String cause(String type, byte[] bytes) {
        try {
            return String.join(" ", read("a." + type, bytes).problems());
        } catch (CairnException e) {
            return e.getMessage();
        }
    }

    private static byte[] withBody(String type, UnaryOperator<String> change) {
        return changed(GOOD.get(type), (name, xml) -> xml.contains("BODY") ? change.apply(xml) : xml, Map.of());
    }

    @Test
    void namesATruncatedFile() {
        GOOD.forEach((type, bytes) -> {
            assertThat(cause(type, bytes)).as(type).isEmpty();
            assertThat(cause(type, Arrays.copyOf(bytes, bytes.length / 2)))
                    .as(type)
                    .contains("truncated");
        });
        assertThat(cause("rtf", utf8("{\\rtf1 Half"))).contains("truncated");
    }

    @Test
    void namesAnEncryptedFile() {
        byte[] office =
                compoundFile(file -> file.createDocument(new ByteArrayInputStream(new byte[64]), "EncryptedPackage"));
        Map<String, byte[]> files = new HashMap<>(Map.of("docx", office, "xlsx", office, "pptx", office));
        files.put(
                "odt",
                changed(
                        GOOD.get("odt"),
                        (name, xml) -> xml,
                        Map.of("META-INF/manifest.xml", "<manifest:encryption-data/>")));
        files.put(
                "epub",
                changed(
                        GOOD.get("epub"),
                        (name, xml) -> xml,
                        Map.of("META-INF/encryption.xml", "<CipherReference URI='c9.xhtml'/>")));
        Biff8EncryptionKey.setCurrentUserPassword("sesame");
        try {
            files.putAll(Map.of("xls", xls(), "ppt", ppt()));
        } finally {
            Biff8EncryptionKey.setCurrentUserPassword(null);
        }

        files.forEach((type, bytes) -> assertThat(cause(type, bytes)).as(type).contains("encrypted"));
    }

    @Test
    void namesWhatAMislabelledFileIs() {
        assertThat(cause("docx", utf8("%PDF-1.7"))).contains("not a DOCX file, despite its name: it is a PDF");
        assertThat(cause("pptx", GOOD.get("xlsx"))).contains("not a PPTX file, despite its name: it is XLSX");
        assertThat(cause("xlsx", utf8("version https://git-lfs.github.com/spec/v1\n")))
                .contains("git lfs pull");
        assertThat(cause("eml", new byte[0])).contains("not an EML file", "empty");
    }

    @Test
    void readsAndListsWhatOfficeWouldOpenUnderThatName() {
        Map<String, byte[]> documents = Map.of(
                "DOCX", docx(paragraph("Em março")),
                "RTF", utf8("{\\rtf1\\ansi Em mar\\'e7o}"),
                "a web page", utf8("<html><body>Em mar&ccedil;o"),
                "a web archive",
                        utf8(
                                "MIME-Version: 1.0\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\nEm mar=C3=A7o"),
                "plain text", utf8("Em março"));
        documents.forEach((kind, bytes) -> {
            Documents.Read read = read("a.doc", bytes);
            assertThat(read.text().text()).endsWith("Em março\n");
            assertThat(read.problems()).singleElement().asString().contains("It is " + kind, "despite its name");
        });
        assertThat(read("a.xls", utf8("Boat\tFee\nSkua\t520\n")).text().text()).contains("| Skua | 520 |");
    }

    @ParameterizedTest
    @ValueSource(strings = {"docx", "pptx", "xlsx", "odt", "odp", "ods", "epub"})
    void refusesAZipBomb(String type, @TempDir Path home) {
        Documents documents = new Documents(home, "{\"documents\": {\"maxUnpackedBytes\": 200000}}");
        byte[] bomb = withBody(type, xml -> xml.replace("BODY", " ".repeat(400_000)));

        assertThat(documents.read("a." + type, GOOD.get(type)).text().text()).contains("BODY");
        assertThatThrownBy(() -> documents.read("a." + type, bomb)).hasMessageContaining("zip bomb");
    }

    @ParameterizedTest
    @ValueSource(strings = {"docx", "pptx", "odt", "odp", "ods"})
    void refusesDeepNesting(String type) {
        assertThat(cause(type, withBody(type, xml -> xml.replace("BODY", "<x>".repeat(2_000) + "</x>".repeat(2_000)))))
                .contains("limits.maxNesting");
    }

    @ParameterizedTest
    @ValueSource(strings = {"docx", "pptx", "xlsx", "odt", "odp", "ods", "epub"})
    void neverLoadsExternalEntities(String type, @TempDir Path folder) throws IOException {
        Path outside = Files.writeString(folder.resolve("outside.txt"), "loaded");
        String doctype = "<!DOCTYPE d [<!ENTITY x SYSTEM \"%s\">]>".formatted(outside.toUri());
        byte[] file = withBody(
                type, xml -> xml.replaceFirst("^(<\\?.*?\\?>)?", "$1" + doctype).replace("BODY", "&x;"));

        assertThat(cause(type, file)).contains("entities");
        if (type.equals("epub")) {
            assertThat(read("a.epub", file).text().text()).doesNotContain("loaded");
        }
    }

    @Test
    void listsMacrosAndOutsideContentAndReadsTheRest() {
        String picture =
                "<Relationship Id='p' Type='%simage' Target='https://example.invalid/p.png' TargetMode='External'/>"
                        .formatted(RELATION);
        Documents.Read read = read(
                "a.docm",
                changed(
                        docx(paragraph("BODY"), Map.of(), picture),
                        (name, xml) -> xml,
                        Map.of("word/vbaProject.bin", "Sub")));

        assertThat(read.text().text()).isEqualTo("BODY\n");
        assertThat(String.join(" ", read.problems())).contains("macros", "never fetched");
        assertThat(cause(
                        "ods",
                        changed(GOOD.get("ods"), (name, xml) -> xml, Map.of("Basic/Standard/Module1.xml", "Sub"))))
                .contains("macros");
        assertThat(cause("odt", withBody("odt", xml -> xml.replace("BODY", "<drawing:image xlink:href='../p.png'/>"))))
                .contains("never fetched");
        assertThat(cause("rtf", utf8("{\\rtf1 {\\field{\\*\\fldinst INCLUDETEXT \"b.rtf\"}}}")))
                .contains("never fetched");
    }

    private static byte[] changedCompoundFile(String type, IOConsumer<POIFSFileSystem> change) {
        return written(bytes -> {
            try (POIFSFileSystem file = new POIFSFileSystem(new ByteArrayInputStream(GOOD.get(type)))) {
                change.accept(file);
                file.writeFilesystem(bytes);
            }
        });
    }

    @Test
    void listsTheMacrosLinksAndPasswordsOfOlderFormats() {
        byte[] linked = written(bytes -> {
            try (HSSFWorkbook workbook = new HSSFWorkbook();
                    HSSFWorkbook other = new HSSFWorkbook()) {
                workbook.createSheet();
                other.createSheet("Rates");
                workbook.linkExternalWorkbook("rates.xls", other);
                workbook.write(bytes);
            }
        });
        byte[] locked = changedCompoundFile("doc", file -> {
            byte[] stream = file.createDocumentInputStream("WordDocument").readAllBytes();
            // The flag fEncrypted, and an RC4 header of 52 bytes at the start of the table stream.
            stream[11] |= 1;
            stream[14] = 52;
            file.createOrUpdateDocument(new ByteArrayInputStream(Arrays.copyOf(new byte[] {1, 0, 1, 0}, 52)), "1Table");
            file.createOrUpdateDocument(new ByteArrayInputStream(stream), "WordDocument");
        });

        assertThat(cause("doc", changedCompoundFile("doc", file -> file.createDirectory("Macros"))))
                .contains("macros");
        assertThat(cause("xls", changedCompoundFile("xls", file -> file.createDirectory("_VBA_PROJECT_CUR"))))
                .contains("macros");
        assertThat(cause("xls", linked)).contains("never fetched");
        assertThat(cause("doc", locked)).contains("encrypted");
    }

    @Test
    void keepsWhatPrecedesTheDamage() {
        byte[] file =
                changed(docx(paragraph("Kept") + paragraph("BODY")), (name, xml) -> xml.replace("BODY", "<"), Map.of());

        assertThat(read("a.docx", file).text().text()).isEqualTo("Kept\n");
        assertThat(cause("docx", file)).contains("Only a part was read", "damaged");
    }

    @Property(tries = 150, seed = "18")
    void aChangedFileIsReadOrRefusedWithACause(@ForAll long seed) {
        Random random = new Random(seed);
        String type = List.copyOf(GOOD.keySet()).get(random.nextInt(GOOD.size()));
        byte[] bytes = GOOD.get(type).clone();
        if (bytes[0] == 'P') {
            bytes = withBody(type, xml -> {
                int start = random.nextInt(xml.length());
                return xml.substring(0, start) + xml.substring(Math.min(xml.length(), start + random.nextInt(40)));
            });
        } else {
            bytes[random.nextInt(bytes.length)] ^= (byte) (1 + random.nextInt(255));
        }

        assertThat(cause(type, bytes)).matches("(?s)|.*\\.");
    }
}
