package dev.cairn.format.image;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.format.document.DocumentSettings;
import dev.cairn.format.document.MarkedText;
import dev.cairn.format.document.Unreadable;
import dev.cairn.model.ocr.GreyPicture;
import dev.cairn.model.ocr.PageReader;
import dev.cairn.model.ocr.TextLine;
import dev.cairn.model.ocr.TextSigns;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the pictures of one file. Tesseract starts at the first that shows signs of text. */
public final class PictureText implements AutoCloseable {
    private static final double SURE = 0.8;
    private static final int SHORTEST_SURE_LINE = 5;

    private final DataDirectory data;
    private final DocumentSettings settings;
    private final Consumer<String> problems;
    private final Cancellation cancellation;
    private @Nullable PageReader reader;

    public PictureText(
            DataDirectory data, DocumentSettings settings, Consumer<String> problems, Cancellation cancellation) {
        this.data = data;
        this.settings = settings;
        this.problems = problems;
        this.cancellation = cancellation;
    }

    void write(byte[] bytes, MarkedText text) {
        try (PictureFile file = new PictureFile(data, bytes, problems)) {
            int breaks = 0;
            for (int page = 0; !text.isFull(); page++) {
                cancellation.check();
                if (page > 0 && !file.hasPage(page)) {
                    return;
                }
                if (page == settings.maxOcrPages()) {
                    problems.accept(
                            "Only its first %,d pages were read. Raise `documents.maxOcrPages`.".formatted(page));
                    return;
                }
                List<String> lines = file.page(page).map(this::read).orElse(List.of());
                for (; !lines.isEmpty() && breaks < page; breaks++) {
                    text.pageBreak();
                }
                lines.forEach(text::line);
            }
        }
    }

    /** @throws CairnException if it shows signs of text and OCR cannot run */
    public List<String> read(GreyPicture picture) {
        TextSigns signs = TextSigns.of(picture);
        if (!signs.suggestText()) {
            return List.of();
        }
        List<TextLine> lines = reader().readPicture(Ink.of(picture, signs.lineHeight()), signs);
        // Shapes are read as short or doubtful words now and then, so one line must be neither.
        boolean convincing = lines.stream()
                .anyMatch(line -> line.confidence() >= SURE && line.text().length() >= SHORTEST_SURE_LINE);
        return convincing ? lines.stream().map(TextLine::text).toList() : List.of();
    }

    private PageReader reader() {
        if (!settings.ocr()) {
            throw Unreadable.because(PictureType.NEEDS_OCR + ", which is off. Set `documents.ocr` to true.");
        }
        if (reader == null) {
            try {
                reader = new PageReader(data, settings.ocrLanguages(), problems, cancellation);
            } catch (CairnException e) {
                cancellation.check();
                throw new CairnException(e.code(), PictureType.NEEDS_OCR + ". " + e.getMessage(), e);
            }
        }
        return reader;
    }

    @Override
    public void close() {
        if (reader != null) {
            reader.close();
        }
    }
}
