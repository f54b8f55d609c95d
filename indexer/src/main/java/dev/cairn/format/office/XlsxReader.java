package dev.cairn.format.office;

import dev.cairn.format.document.Unreadable;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.ss.usermodel.Comment;
import org.apache.poi.ss.util.CellAddress;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFSheetXMLHandler;
import org.apache.poi.xssf.model.StylesTable;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;

/** A workbook, streamed sheet by sheet. Tika's own parser loses the rows' numbers. No formula is evaluated. */
record XlsxReader(Job job, XhtmlWriter writer) {
    void read(Archive archive) throws IOException, SAXException {
        OfficePackage file = new OfficePackage(archive, job);
        if (file.main.getPartName().getExtension().equals("bin")) {
            throw Unreadable.because("It is a binary workbook (XLSB), despite its name. Save it as XLSX.");
        }
        Element workbook = file.xml(file.main);
        CellFormatter formatter = new CellFormatter(
                workbook.select("*|workbookPr").attr("date1904").matches("1|true"));
        List<PackagePart> styleParts = file.related(file.main, "styles");
        StylesTable styles = styleParts.isEmpty() ? null : new StylesTable(styleParts.get(0));
        ReadOnlySharedStringsTable strings = new ReadOnlySharedStringsTable(file.parts, false);
        Set<PackagePart> written = new HashSet<>();
        for (Element listed : workbook.select("*|sheets > *|sheet")) {
            Optional<PackagePart> part = file.target(file.main.getRelationship(WebPages.attribute(listed, ":id")));
            if (part.isEmpty()) {
                job.problem("Its sheet %s is missing. Export it again.".formatted(listed.attr("name")));
            } else if (written.add(part.get())) {
                Sheet sheet = new Sheet(listed.attr("name"), job);
                CellFilter filter = new CellFilter(job, sheet, OfficePackage.targets(part.get()));
                sheet.fillAndWrite(() -> {
                    filter.read(
                            part.get().getInputStream(),
                            new XSSFSheetXMLHandler(styles, strings, new Cells(sheet), formatter, false));
                    addComments(file, part.get(), sheet);
                });
                for (PackagePart drawing : file.related(part.get(), "drawing")) {
                    new Drawings(file, job, writer).write(drawing);
                }
                writer.finish();
                file.attachEmbedded(part.get(), 2);
            }
        }
    }

    /** Excel repeats a threaded comment as a plain one, for its older versions. */
    private static void addComments(OfficePackage file, PackagePart part, Sheet sheet) throws IOException {
        Set<String> threaded = new HashSet<>();
        for (String type : List.of("threadedComment", "comments")) {
            for (PackagePart comments : file.related(part, type)) {
                for (Element comment : file.xml(comments).select("*|threadedComment, *|comment")) {
                    String cell = comment.attr("ref");
                    if (type.equals("threadedComment")) {
                        threaded.add(cell);
                    } else if (threaded.contains(cell)) {
                        continue;
                    }
                    CellAddress address = new CellAddress(cell);
                    sheet.comment(
                            address.getRow(),
                            address.getColumn(),
                            comment.select("*|text").text());
                }
            }
        }
    }

    private static final class Cells implements XSSFSheetXMLHandler.SheetContentsHandler {
        private final Sheet sheet;
        private int row;
        private int column;

        Cells(Sheet sheet) {
            this.sheet = sheet;
        }

        @Override
        public void startRow(int number) {
            row = number;
            column = -1;
        }

        @Override
        public void endRow(int number) {}

        @Override
        public void cell(@Nullable String address, @Nullable String value, @Nullable Comment comment) {
            column = address == null ? column + 1 : new CellAddress(address).getColumn();
            sheet.cell(row, column, value == null ? "" : value.replaceFirst("^ERROR:(?=#)", ""));
        }
    }
}
