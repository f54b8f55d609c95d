package dev.cairn.format.office;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.poi.hslf.record.DocInfoListContainer;
import org.apache.poi.hslf.record.RecordTypes;
import org.apache.poi.hslf.record.VBAInfoAtom;
import org.apache.poi.hslf.record.VBAInfoContainer;
import org.apache.poi.hslf.usermodel.HSLFGroupShape;
import org.apache.poi.hslf.usermodel.HSLFHyperlink;
import org.apache.poi.hslf.usermodel.HSLFPictureData;
import org.apache.poi.hslf.usermodel.HSLFPictureShape;
import org.apache.poi.hslf.usermodel.HSLFShape;
import org.apache.poi.hslf.usermodel.HSLFSlide;
import org.apache.poi.hslf.usermodel.HSLFSlideShow;
import org.apache.poi.hslf.usermodel.HSLFTable;
import org.apache.poi.hslf.usermodel.HSLFTableCell;
import org.apache.poi.hslf.usermodel.HSLFTextParagraph;
import org.apache.poi.hslf.usermodel.HSLFTextRun;
import org.apache.poi.hslf.usermodel.HSLFTextShape;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.sl.usermodel.AutoNumberingScheme;
import org.apache.poi.sl.usermodel.Placeholder;
import org.apache.poi.sl.usermodel.TextShape.TextPlaceholder;

/** A presentation of PowerPoint 97 to 2003. */
final class PptReader {
    private final Job job;
    private final XhtmlWriter writer;
    private final Set<Integer> pictures = new HashSet<>();

    PptReader(Job job, XhtmlWriter writer) {
        this.job = job;
        this.writer = writer;
    }

    void read(DirectoryNode root) throws IOException {
        try (HSLFSlideShow show = new HSLFSlideShow(root)) {
            if (show.getDocumentRecord().findFirstOfType(RecordTypes.List.typeID) instanceof DocInfoListContainer list
                    && list.findFirstOfType(RecordTypes.VBAInfo.typeID) instanceof VBAInfoContainer macros
                    && macros.findFirstOfType(RecordTypes.VBAInfoAtom.typeID) instanceof VBAInfoAtom project
                    && project.isHasMacros()) {
                job.hasMacros();
            }
            for (HSLFSlide slide : show.getSlides()) {
                writer.start(XhtmlWriter.SLIDE);
                slide.getShapes().forEach(this::write);
                if (slide.getNotes() != null) {
                    writer.start(XhtmlWriter.SPEAKER_NOTES);
                    slide.getNotes().getShapes().forEach(this::write);
                    writer.end(XhtmlWriter.SPEAKER_NOTES);
                }
                slide.getComments().forEach(comment -> writer.element(XhtmlWriter.COMMENT, comment.getText()));
                writer.end(XhtmlWriter.SLIDE);
            }
        }
    }

    private void write(HSLFShape shape) {
        if (shape instanceof HSLFTable table) {
            writeTable(table);
        } else if (shape instanceof HSLFGroupShape group) {
            group.getShapes().forEach(this::write);
        } else if (shape instanceof HSLFTextShape text && text.getPlaceholder() != Placeholder.SLIDE_NUMBER) {
            String tag =
                    text.getTextParagraphs().stream().anyMatch(words -> TextPlaceholder.isTitle(words.getRunType()))
                            ? "h1"
                            : "div";
            writer.start(tag);
            writeParagraphs(text.getTextParagraphs());
            writer.end(tag);
        } else if (shape instanceof HSLFPictureShape picture) {
            HSLFPictureData data = picture.getPictureData();
            if (data != null && pictures.add(data.getIndex())) {
                writer.later(() -> Pictures.write("picture" + data.getType().extension, data.getData(), job));
            }
        }
    }

    private void writeTable(HSLFTable table) {
        writer.start("table");
        for (int row = 0; row < table.getNumberOfRows(); row++) {
            writer.start("tr");
            for (int column = 0; column < table.getNumberOfColumns(); column++) {
                HSLFTableCell cell = table.getCell(row, column);
                writer.element("td", cell == null ? "" : cell.getText());
            }
            writer.end("tr");
        }
        writer.end("table");
    }

    private void writeParagraphs(List<HSLFTextParagraph> paragraphs) {
        ListNumbers numbers = new ListNumbers();
        for (HSLFTextParagraph paragraph : paragraphs) {
            writer.start("p");
            AutoNumberingScheme scheme = paragraph.isBullet() ? paragraph.getAutoNumberingScheme() : null;
            if (scheme == null) {
                numbers.restart(paragraph.getIndentLevel());
            } else {
                int first = Objects.requireNonNullElse(paragraph.getAutoNumberingStartAt(), 1);
                writer.text(ListNumbers.label(numbers.next(paragraph.getIndentLevel(), first), scheme) + " ");
            }
            for (HSLFTextRun run : paragraph.getTextRuns()) {
                HSLFHyperlink link = run.getHyperlink();
                writer.start("a", "href", link == null ? "" : Objects.requireNonNullElse(link.getAddress(), ""));
                writer.text(run.getRawText().replace('\u000B', '\n').replace("\r", ""));
                writer.end("a");
            }
            writer.end("p");
        }
    }
}
