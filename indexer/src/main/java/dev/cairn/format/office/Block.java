package dev.cairn.format.office;

import dev.cairn.core.Texts;
import dev.cairn.format.document.MarkedText;
import java.util.List;
import java.util.stream.Collectors;

/** A part of a document that is gathered before it is written. */
sealed interface Block {
    /** Its text as one table cell or note holds it. */
    String flat();

    void writeTo(MarkedText text);

    static String flat(List<Block> blocks) {
        return blocks.stream().map(Block::flat).collect(Collectors.joining(" ")).strip();
    }

    record Paragraph(String words) implements Block {
        @Override
        public String flat() {
            return Texts.oneLine(words).strip();
        }

        @Override
        public void writeTo(MarkedText text) {
            text.paragraph(words);
        }
    }

    record Title(int level, String flat) implements Block {
        @Override
        public void writeTo(MarkedText text) {
            text.heading(level, flat);
        }
    }

    record Table(List<List<String>> rows) implements Block {
        @Override
        public String flat() {
            return rows.stream()
                    .map(row -> row.stream().filter(cell -> !cell.isEmpty()).collect(Collectors.joining(", ")))
                    .collect(Collectors.joining("; "));
        }

        @Override
        public void writeTo(MarkedText text) {
            text.table(rows);
        }
    }
}
