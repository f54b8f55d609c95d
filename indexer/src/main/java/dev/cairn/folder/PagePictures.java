package dev.cairn.folder;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.ReadResult;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.format.pdf.PdfPagePicture;
import dev.cairn.format.secrets.Secrets;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Decides whether a PDF's page may be shown. A picture cannot be masked, so the page's indexed text vouches for it. */
record PagePictures(FolderSelector selector, DataDirectory data) {
    /** @param read gives the page's text as the file is now, or throws if the caller may not see it */
    byte[] draw(Supplier<ReadResult> read, int page, Cancellation cancellation) {
        ReadResult text = read.get();
        if (!text.language().equals("pdf")
                || text.dependency() != null
                || !Integer.valueOf(page).equals(text.page())) {
            throw ErrorCode.INVALID_ARGUMENT.failure("%s has no such page to draw. Read its text.", text.path());
        }
        if (text.text().contains(Secrets.MASK)) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "This page holds a secret, which a picture of it would show. Read its masked text.");
        }
        Path file = selector.readable(text.root().resolve(text.path()).toString(), null)
                .orElseThrow(() -> ErrorCode.UNSUPPORTED.failure("The file is not on this machine. Read its text."));
        byte[] picture = PdfPagePicture.png(file, page, data, cancellation);
        if (!read.get().text().equals(text.text())) {
            throw ErrorCode.NOT_FOUND.failure("%s changed while it was drawn. Open it again.", text.path());
        }
        return picture;
    }
}
