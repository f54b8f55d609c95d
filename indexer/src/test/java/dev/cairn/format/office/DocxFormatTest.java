package dev.cairn.format.office;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.CairnException;
import dev.cairn.format.document.DocumentSettings;
import dev.cairn.format.document.Documents;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFStyle;
import org.apache.poi.xwpf.usermodel.XWPFTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTStyle;

class DocxFormatTest {
    private final Documents documents = new Documents();

    private static byte[] docx(Consumer<XWPFDocument> content) throws IOException {
        try (XWPFDocument document = new XWPFDocument()) {
            content.accept(document);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.write(bytes);
            return bytes.toByteArray();
        }
    }

    private static void add(XWPFDocument document, String style, String text) {
        XWPFParagraph paragraph = document.createParagraph();
        paragraph.setStyle(style);
        paragraph.createRun().setText(text);
    }

    private static byte[] withBody(UnaryOperator<String> change) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipInputStream in = new ZipInputStream(
                        new ByteArrayInputStream(docx(document -> add(document, "Normal", "BODY"))));
                ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                String xml = new String(in.readAllBytes(), StandardCharsets.UTF_8);
                out.putNextEntry(new ZipEntry(entry.getName()));
                out.write((entry.getName().equals("word/document.xml") ? change.apply(xml) : xml)
                        .getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private void assertRefused(byte[] bytes, String cause) {
        assertThatThrownBy(() -> documents.read("a.docx", bytes))
                .isInstanceOf(CairnException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void splitsByHeadingStyleAndKeepsTables() throws IOException {
        Documents.Read read = documents.read("a.DOCX", docx(document -> {
            CTStyle translated = CTStyle.Factory.newInstance();
            translated.setStyleId("berschrift2");
            translated.addNewName().setVal("heading 2");
            document.createStyles().addStyle(new XWPFStyle(translated));
            add(document, "Heading1", "Policy");
            add(document, "Normal", "# of days: thirty");
            add(document, "berschrift2", "Rates");
            XWPFTable table = document.createTable(1, 2);
            table.getRow(0).getCell(0).setText("Night");
            table.getRow(0).getCell(1).setText("120");
        }));
        assertThat(read.text().text()).isEqualTo("# Policy\n # of days: thirty\n## Rates\n| Night | 120 |\n");
        assertThat(read.outline()).containsExactly("1-2 Policy", "3-4 Policy > Rates");
    }

    @Test
    void wrapsALongParagraphSoThatWindowsCanCutIt() throws IOException {
        Documents.Read read = documents.read(
                "a.docx", withBody(xml -> xml.replace("BODY", "The same sentence comes again. ".repeat(10_000))));
        assertThat(read.text().text().lines()).allMatch(line -> line.length() <= 400 && line.endsWith("again."));
        assertThat(read.extraction().passages()).hasSizeGreaterThan(100);
    }

    @Test
    void refusesAZipBomb() throws IOException {
        assertRefused(
                withBody(xml -> xml.replace("BODY", " ".repeat(DocumentSettings.DEFAULTS.maxUnpackedBytes()))),
                "zip bomb");
    }

    @Test
    void neverLoadsExternalEntities(@TempDir Path folder) throws IOException {
        Path outside = Files.writeString(folder.resolve("outside.txt"), "loaded");
        String doctype = "?><!DOCTYPE d [<!ENTITY x SYSTEM \"%s\">]>".formatted(outside.toUri());
        assertRefused(withBody(xml -> xml.replace("?>", doctype).replace("BODY", "&x;")), "external entities");
    }

    @Test
    void namesWhyAFileCannotBeRead() throws IOException {
        byte[] good = withBody(xml -> xml);
        assertRefused(Arrays.copyOf(good, good.length / 2), "truncated");
        assertRefused(withBody(xml -> xml.substring(0, xml.length() / 2)), "damaged");
        assertRefused("%PDF-1.7".getBytes(StandardCharsets.UTF_8), "not a DOCX file, despite its name: it is a PDF");
        assertRefused(compoundFile("EncryptedPackage"), "encrypted");
        assertRefused(compoundFile("WordDocument"), "older format");
    }

    private static byte[] compoundFile(String stream) throws IOException {
        try (POIFSFileSystem file = new POIFSFileSystem()) {
            file.createDocument(new ByteArrayInputStream(new byte[64]), stream);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            file.writeFilesystem(bytes);
            return bytes.toByteArray();
        }
    }
}
