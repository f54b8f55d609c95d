package dev.cairn.api;

/** Rows of a sheet, by the numbers that its own program shows. */
public record Rows(int first, int last) {
    /** As a citation has them. */
    public String cite() {
        return first == last ? "row " + first : "rows " + first + "-" + last;
    }
}
