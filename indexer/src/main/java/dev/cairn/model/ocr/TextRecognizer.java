package dev.cairn.model.ocr;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.config.DataDirectory;
import java.awt.Rectangle;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.tesseract.ETEXT_DESC;
import org.bytedeco.tesseract.ResultIterator;
import org.bytedeco.tesseract.TessBaseAPI;
import org.bytedeco.tesseract.global.tesseract;

/** One Tesseract engine. Opening it takes a moment, so keep it for all the pictures of a file. */
public final class TextRecognizer implements AutoCloseable {
    private static final int MOST_MILLIS_PER_PICTURE = 60_000;

    private final TessBaseAPI engine;

    private TextRecognizer(TessBaseAPI engine) {
        this.engine = engine;
    }

    /**
     * @param languages Tesseract's codes, joined by "+"
     * @throws CairnException {@link ErrorCode#MODEL_UNAVAILABLE}, with the remedy, if there is no usable language data
     */
    public static TextRecognizer open(DataDirectory data, String languages, Cancellation cancellation) {
        Path folder = new LanguageData(data).locate(languages, cancellation);
        TessBaseAPI engine = Natives.load(data, () -> new TessBaseAPI());
        // Tesseract would otherwise remark on each picture on standard error.
        engine.SetVariable("debug_file", "/dev/null");
        if (engine.Init(folder.toString(), languages, tesseract.OEM_LSTM_ONLY) != 0) {
            engine.close();
            throw ErrorCode.MODEL_UNAVAILABLE.failure(
                    "Tesseract cannot load its data for `%s` from %s. Install that data again.", languages, folder);
        }
        return new TextRecognizer(engine);
    }

    /**
     * The picture's lines of text, in reading order.
     *
     * @param pixels rows from the top, without padding
     * @param channels 1 for grey, 3 for RGB
     */
    public List<TextLine> read(byte[] pixels, int width, int height, int channels) {
        return read(pixels, width, height, channels, tesseract.PSM_AUTO);
    }

    /** Also finds words that form no paragraph, such as a diagram's labels, but in no useful order. */
    List<TextLine> readScattered(GreyPicture picture) {
        return read(picture.pixels(), picture.width(), picture.height(), 1, tesseract.PSM_SPARSE_TEXT);
    }

    private List<TextLine> read(byte[] pixels, int width, int height, int channels, int layout) {
        if (width <= 0
                || height <= 0
                || (channels != 1 && channels != 3)
                || pixels.length < (long) width * height * channels) {
            throw new IllegalArgumentException(
                    "%d bytes are no picture of %d by %d by %d".formatted(pixels.length, width, height, channels));
        }
        engine.SetPageSegMode(layout);
        engine.SetImage(pixels, width, height, channels, width * channels);
        try (ETEXT_DESC monitor = new ETEXT_DESC()) {
            monitor.set_deadline_msecs(MOST_MILLIS_PER_PICTURE);
            if (engine.Recognize(monitor) != 0) {
                throw ErrorCode.UNREADABLE_FILE.failure(
                        "Tesseract gave up on a picture. Scan it again, with less noise or at a lower resolution.");
            }
            return lines();
        } finally {
            engine.Clear();
        }
    }

    private List<TextLine> lines() {
        List<TextLine> lines = new ArrayList<>();
        ResultIterator result = engine.GetIterator();
        if (result == null) {
            return lines;
        }
        try {
            do {
                TextLine line = line(result);
                if (!line.text().isEmpty()) {
                    lines.add(line);
                }
            } while (result.Next(tesseract.RIL_TEXTLINE));
        } finally {
            tesseract.TessResultIteratorDelete(result);
        }
        return lines;
    }

    /** Leaves the iterator at the line's last word. */
    private static TextLine line(ResultIterator result) {
        String text = text(result, tesseract.RIL_TEXTLINE);
        double confidence = result.Confidence(tesseract.RIL_TEXTLINE) / 100.0;
        Rectangle box = box(result, tesseract.RIL_TEXTLINE);
        List<TextLine.Word> words = new ArrayList<>();
        while (!text.isEmpty()) {
            Rectangle place = box(result, tesseract.RIL_WORD);
            words.add(new TextLine.Word(text(result, tesseract.RIL_WORD), place.x, place.x + place.width));
            if (result.IsAtFinalElement(tesseract.RIL_TEXTLINE, tesseract.RIL_WORD)
                    || !result.Next(tesseract.RIL_WORD)) {
                break;
            }
        }
        return new TextLine(text, confidence, box, words);
    }

    private static String text(ResultIterator result, int level) {
        BytePointer bytes = result.GetUTF8Text(level);
        if (bytes == null) {
            return "";
        }
        String text = bytes.getString(StandardCharsets.UTF_8).strip();
        tesseract.TessDeleteText(bytes);
        return text;
    }

    private static Rectangle box(ResultIterator result, int level) {
        int[] left = {0};
        int[] top = {0};
        int[] right = {0};
        int[] bottom = {0};
        result.BoundingBox(level, left, top, right, bottom);
        return new Rectangle(left[0], top[0], right[0] - left[0], bottom[0] - top[0]);
    }

    @Override
    public void close() {
        engine.close();
    }
}
