package dev.cairn.format.office;

import java.io.IOException;
import java.util.Objects;
import org.apache.poi.hssf.record.SupBookRecord;
import org.apache.poi.hssf.usermodel.HSSFComment;
import org.apache.poi.hssf.usermodel.HSSFPicture;
import org.apache.poi.hssf.usermodel.HSSFShape;
import org.apache.poi.hssf.usermodel.HSSFShapeGroup;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFTextbox;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Row;

/** A workbook of Excel 97 to 2003. No formula is evaluated. */
final class XlsReader {
    private XlsReader() {}

    static void read(DirectoryNode root, Job job) throws IOException {
        try (HSSFWorkbook workbook = new HSSFWorkbook(root, false)) {
            if (workbook.getInternalWorkbook().getRecords().stream()
                    .anyMatch(record -> record instanceof SupBookRecord book && book.isExternalReferences())) {
                job.linksOutside();
            }
            CellFormatter formatter =
                    new CellFormatter(workbook.getInternalWorkbook().isUsing1904DateWindowing());
            formatter.setUseCachedValuesForFormulaCells(true);
            for (int index = 0; index < workbook.getNumberOfSheets(); index++) {
                HSSFSheet source = workbook.getSheetAt(index);
                Sheet sheet = new Sheet(source.getSheetName(), job);
                sheet.fillAndWrite(() -> fill(source, sheet, formatter));
                if (source.getDrawingPatriarch() != null) {
                    source.getDrawingPatriarch().forEach(shape -> write(shape, job));
                }
            }
        }
    }

    private static void fill(HSSFSheet source, Sheet sheet, CellFormatter formatter) {
        for (Row row : source) {
            row.forEach(cell -> sheet.cell(cell.getRowIndex(), cell.getColumnIndex(), shown(cell, formatter)));
        }
        source.getCellComments()
                .forEach((cell, comment) -> sheet.comment(
                        cell.getRow(), cell.getColumn(), comment.getString().getString()));
        source.getHyperlinkList()
                .forEach(link -> sheet.link(link.getFirstRow(), link.getFirstColumn(), link.getAddress()));
    }

    private static String shown(Cell cell, CellFormatter formatter) {
        CellType type = cell.getCellType() == CellType.FORMULA ? cell.getCachedFormulaResultType() : cell.getCellType();
        if (type != CellType.NUMERIC) {
            return formatter.formatCellValue(cell);
        }
        CellStyle style = cell.getCellStyle();
        return formatter.formatRawCellContents(
                cell.getNumericCellValue(),
                style.getDataFormat(),
                Objects.requireNonNullElse(style.getDataFormatString(), "General"));
    }

    private static void write(HSSFShape shape, Job job) {
        if (shape instanceof HSSFShapeGroup group) {
            group.forEach(member -> write(member, job));
        } else if (shape instanceof HSSFTextbox box && !(shape instanceof HSSFComment)) {
            job.text.paragraph(box.getString().getString());
        } else if (shape instanceof HSSFPicture picture && picture.getPictureIndex() > 0) {
            Pictures.write(
                    "picture." + picture.getPictureData().suggestFileExtension(),
                    picture.getPictureData().getData(),
                    job);
        }
    }
}
