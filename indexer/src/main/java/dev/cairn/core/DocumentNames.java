package dev.cairn.core;

import java.util.Set;

/** What a document's name says of how it is cited. */
public final class DocumentNames {
    private static final Set<String> SLIDES = Texts.wordSet("pptx pptm ppsx potx ppt pps odp otp");
    private static final Set<String> OTHERS = Texts.wordSet("""
            pdf ai ait docx docm dotx dotm doc odt ott rtf epub eml msg mht mhtml xlsx xlsm xltx xls ods ots
            png jpg jpeg gif bmp tif tiff webp drawio dio
            """);

    private DocumentNames() {}

    public static boolean isSlides(String path) {
        return SLIDES.contains(RelativePaths.extension(path));
    }

    /** Whether its lines are those of extracted text, which a reader cannot look up. */
    public static boolean isExtracted(String path) {
        String extension = RelativePaths.extension(path);
        return SLIDES.contains(extension) || OTHERS.contains(extension);
    }

    /** "slide 3" or "page 3". */
    public static String page(String path, int number) {
        return (isSlides(path) ? "slide " : "page ") + number;
    }
}
