package dev.cairn.format.pdf;

/** What a page is made of, in reading order. */
sealed interface Block permits Block.Line, Table {
    record Line(String text) implements Block {}

    /** A line's words; "" for a table. */
    default String text() {
        return "";
    }
}
