package dev.cairn.query.cite;

import org.jspecify.annotations.Nullable;

/** Where in its file a citation points. */
public sealed interface Part {
    Part WHOLE = new Whole();

    /** All of the file. */
    record Whole() implements Part {}

    /** One line, which stands for what is around it. */
    record Line(int number) implements Part {}

    /** Both ends are included. */
    record Span(int first, int last) implements Part {}

    /** By their numbers in a sheet, or else in the first that has them. */
    record Rows(@Nullable String sheet, int first, int last) implements Part {}

    /** A page or a slide. */
    record Page(int number) implements Part {}

    /** In seconds. Both ends are included. */
    record Time(double fromS, double toS) implements Part {}

    /** A heading, or the end of a path of headings. */
    record Section(String heading) implements Part {}

    /** A symbol or, in a document, a heading's anchor. */
    record Name(String name) implements Part {}
}
