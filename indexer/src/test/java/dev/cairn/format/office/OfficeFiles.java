package dev.cairn.format.office;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.format.document.Documents;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;

/** Builds small office files, and reads them as the indexer does. */
final class OfficeFiles {
    static final String WORD = "xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main'"
            + " xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'"
            + " xmlns:m='http://schemas.openxmlformats.org/officeDocument/2006/math'"
            + " xmlns:mc='http://schemas.openxmlformats.org/markup-compatibility/2006'";
    static final String RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/";

    private static final Documents DOCUMENTS = new Documents();

    private OfficeFiles() {}

    static Documents.Read read(String name, byte[] bytes) {
        return DOCUMENTS.read(name, bytes);
    }

    /** Of a file that has no problem. */
    static String text(String name, byte[] bytes) {
        Documents.Read read = read(name, bytes);
        assertThat(read.problems()).isEmpty();
        return read.text().text();
    }

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static byte[] written(IOConsumer<OutputStream> writing) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        writing.asConsumer().accept(bytes);
        return bytes.toByteArray();
    }

    static byte[] zip(Map<String, String> parts) {
        return written(bytes -> {
            try (ZipOutputStream out = new ZipOutputStream(bytes)) {
                for (Map.Entry<String, String> part : new TreeMap<>(parts).entrySet()) {
                    out.putNextEntry(new ZipEntry(part.getKey()));
                    out.write(utf8(part.getValue()));
                }
            }
        });
    }

    /** The same archive with each XML part changed, and some parts added. */
    static byte[] changed(byte[] zip, BinaryOperator<String> change, Map<String, String> added) {
        return written(bytes -> {
            try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip));
                    ZipOutputStream out = new ZipOutputStream(bytes)) {
                for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                    out.putNextEntry(new ZipEntry(entry.getName()));
                    String content = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
                    out.write(change.apply(entry.getName(), content).getBytes(StandardCharsets.ISO_8859_1));
                }
                for (Map.Entry<String, String> part : added.entrySet()) {
                    out.putNextEntry(new ZipEntry(part.getKey()));
                    out.write(utf8(part.getValue()));
                }
            }
        });
    }

    static byte[] strict(byte[] zip) {
        return changed(
                zip,
                (name, xml) -> xml.replaceAll(
                        "http://schemas.openxmlformats.org/(\\w+ml|officeDocument)/2006/",
                        "http://purl.oclc.org/ooxml/$1/"),
                Map.of());
    }

    static byte[] docx(String body) {
        return docx(body, Map.of(), "");
    }

    /** @param parts the content of "styles", "numbering", "comments" or "footnotes" */
    static byte[] docx(String body, Map<String, String> parts, String relationships) {
        Map<String, String> files = new HashMap<>();
        StringBuilder links = new StringBuilder(relationships);
        parts.forEach((name, content) -> {
            files.put("word/" + name + ".xml", "<w:%s %s>%s</w:%s>".formatted(name, WORD, content, name));
            links.append("<Relationship Id='%s' Type='%s%s' Target='%s.xml'/>".formatted(name, RELATION, name, name));
        });
        files.put(
                "word/document.xml",
                "<?xml version='1.0'?><w:document %s><w:body>%s</w:body></w:document>".formatted(WORD, body));
        files.put("word/_rels/document.xml.rels", relationships(links.toString()));
        files.put(
                "_rels/.rels",
                relationships("<Relationship Id='a' Type='%sofficeDocument' Target='word/document.xml'/>"
                        .formatted(RELATION)));
        files.put("[Content_Types].xml", """
                <Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
                <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
                <Default Extension="xml" ContentType="application/xml"/>
                <Default Extension="bin" ContentType="application/octet-stream"/>
                <Override PartName="/word/document.xml"
                  ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>
                </Types>""");
        return zip(files);
    }

    private static String relationships(String links) {
        return "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'>" + links
                + "</Relationships>";
    }

    static String run(String words) {
        return "<w:r><w:t xml:space='preserve'>" + words + "</w:t></w:r>";
    }

    static String paragraph(String words) {
        return "<w:p>" + run(words) + "</w:p>";
    }

    /** @param type "text", "presentation" or "spreadsheet" */
    static byte[] openDocument(String type, String styles, String body) {
        String namespaces = Stream.of("office", "text", "table", "drawing", "presentation", "style")
                .map(name -> " xmlns:%s='urn:oasis:names:tc:opendocument:xmlns:%s:1.0'".formatted(name, name))
                .collect(Collectors.joining("", " xmlns:xlink='http://www.w3.org/1999/xlink'", ""));
        return zip(Map.of(
                "mimetype",
                "application/vnd.oasis.opendocument." + type,
                "content.xml",
                "<?xml version='1.0'?><office:document-content%s><office:automatic-styles>%s</office:automatic-styles><office:body><office:%s>%s</office:%s></office:body></office:document-content>"
                        .formatted(namespaces, styles, type, body, type)));
    }

    static byte[] epub(String... chapters) {
        Map<String, String> files = new HashMap<>();
        StringBuilder items = new StringBuilder();
        StringBuilder order = new StringBuilder();
        for (int index = 0; index < chapters.length; index++) {
            // Named against their order, which only the spine gives.
            String name = "c" + (9 - index);
            files.put(name + ".xhtml", "<html xmlns='http://www.w3.org/1999/xhtml'>" + chapters[index] + "</html>");
            items.append("<item id='%s' href='%s.xhtml' media-type='application/xhtml+xml'/>".formatted(name, name));
            order.append("<itemref idref='%s'/>".formatted(name));
        }
        files.put("mimetype", "application/epub+zip");
        files.put(
                "META-INF/container.xml",
                "<container><rootfiles><rootfile full-path='book.opf'/></rootfiles></container>");
        files.put("book.opf", "<package><manifest>%s</manifest><spine>%s</spine></package>".formatted(items, order));
        return zip(files);
    }

    static byte[] compoundFile(IOConsumer<POIFSFileSystem> filling) {
        return written(bytes -> {
            try (POIFSFileSystem file = new POIFSFileSystem()) {
                filling.accept(file);
                file.writeFilesystem(bytes);
            }
        });
    }

    static byte[] resource(String name) {
        return written(bytes -> {
            try (InputStream in = OfficeFiles.class.getResourceAsStream(name)) {
                in.transferTo(bytes);
            }
        });
    }
}
