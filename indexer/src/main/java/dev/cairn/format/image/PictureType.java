package dev.cairn.format.image;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.format.document.DocumentSettings;
import dev.cairn.format.document.DocumentType;
import dev.cairn.format.document.MarkedText;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Pictures, read by OCR. Their content tells their format, so a JPEG that is named as a PNG is read too. */
public record PictureType(DataDirectory data, DocumentSettings settings) implements DocumentType {
    /** How the message starts for a picture that shows signs of text while OCR cannot run. It is stored. */
    static final String NEEDS_OCR = "A picture's text needs OCR";

    private static final Set<String> EXTENSIONS = Set.of("png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff", "webp");

    public static boolean isPicture(String path) {
        return EXTENSIONS.contains(RelativePaths.extension(path));
    }

    public static boolean needsOcr(@Nullable String reason) {
        return reason != null && reason.startsWith(NEEDS_OCR);
    }

    /** As opposed to OCR being off, this can pass while the settings stay the same. */
    public static boolean lacksLanguageData(@Nullable String reason) {
        return reason != null && reason.startsWith(NEEDS_OCR + ".");
    }

    @Override
    public String language() {
        return "picture";
    }

    @Override
    public Set<String> extensions() {
        return EXTENSIONS;
    }

    /** @throws CairnException that starts with {@link #NEEDS_OCR}, or names what is wrong with the file */
    @Override
    public void read(byte[] bytes, MarkedText text, Consumer<String> problems, Cancellation cancellation) {
        try (PictureText pictures = new PictureText(data, settings, problems, cancellation)) {
            pictures.write(bytes, text);
        }
    }
}
