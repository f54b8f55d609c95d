package dev.cairn.format.pdf;

import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.jspecify.annotations.Nullable;

/** What has been read of one page so far. */
final class Page {
    /** Only OCR can read any but the first. */
    enum Kind {
        TYPED,
        SCANNED,
        /** It has no characters but draws much, as it does if its letters were turned into outlines. */
        DRAWN,
        /** Its fonts do not say which letters many of their shapes are. */
        GARBLED
    }

    final PDPage source;
    final int number;
    List<Block> blocks = List.of();
    /** The text of its pictures, fields and notes. */
    List<String> annotations = List.of();
    /** The pictures that are large enough for text, and that no text covers. */
    List<PDImageXObject> figures = List.of();

    Kind kind = Kind.TYPED;

    Page(PDPage source, int number) {
        this.source = source;
        this.number = number;
    }

    /** No more than it takes to write. */
    long chars() {
        return blocks.stream()
                        .flatMap(block -> block instanceof Table table
                                ? table.rows().stream().flatMap(List::stream)
                                : Stream.of(block.text()))
                        .mapToLong(String::length)
                        .sum()
                + annotations.stream().mapToLong(String::length).sum();
    }

    /** The table that only a running foot follows. */
    @Nullable
    Table lastTable() {
        for (int at = blocks.size() - 1; at >= Math.max(0, blocks.size() - AlignedTables.MARGIN_LINES); at--) {
            if (blocks.get(at) instanceof Table table) {
                return table;
            }
        }
        return null;
    }

    void continueTable(Table before) {
        for (int at = 0; at < Math.min(blocks.size(), AlignedTables.MARGIN_LINES); at++) {
            if (blocks.get(at) instanceof Table table) {
                blocks.set(at, table.continuing(before));
                return;
            }
        }
    }
}
