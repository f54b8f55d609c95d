package dev.cairn.format.html;

import org.jspecify.annotations.Nullable;

/**
 * A heading, a table's row, a line of visible text, or a line of a script.
 *
 * @param offset where its markup starts, with the tags that open it
 * @param textOffset where its words start
 * @param text "" for a script's line
 * @param level of a heading; else 0
 * @param row its index in the table, if it is in one
 */
record Block(
        int offset,
        int textOffset,
        String text,
        int level,
        @Nullable HtmlTable table,
        int row) {}
