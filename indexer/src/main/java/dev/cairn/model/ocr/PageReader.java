package dev.cairn.model.ocr;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.core.NaturalLanguage;
import dev.cairn.core.config.DataDirectory;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the pages of one file upright and, unless the user has chosen languages, each in its own language. */
public final class PageReader implements AutoCloseable {
    /** Text that is upside down, or on its side, stays well below this. */
    private static final double UPRIGHT_CONFIDENCE = 0.7;
    /** Fewer words do not justify a download. */
    private static final int FEWEST_CHARS_FOR_A_LANGUAGE = 20;

    private final DataDirectory data;
    private final boolean detectsLanguage;
    private final Consumer<String> problems;
    private final Cancellation cancellation;
    private final Set<NaturalLanguage> unavailable = EnumSet.noneOf(NaturalLanguage.class);
    private TextRecognizer recognizer;
    private NaturalLanguage language = NaturalLanguage.ENGLISH;

    /**
     * @param languages Tesseract's codes, joined by "+"
     * @param problems takes each language whose data cannot be had, with the remedy
     * @throws CairnException with the remedy, if {@code languages} have no usable data
     */
    public PageReader(DataDirectory data, String languages, Consumer<String> problems, Cancellation cancellation) {
        this.data = data;
        this.detectsLanguage = languages.equals(language.tesseract());
        this.problems = problems;
        this.cancellation = cancellation;
        this.recognizer = TextRecognizer.open(data, languages, cancellation);
    }

    /**
     * @param turns see {@link TextSigns#turns}
     * @param usual the language of the file's other text, for a page that says too little to tell
     */
    public List<TextLine> read(GreyPicture page, List<Integer> turns, @Nullable NaturalLanguage usual) {
        List<TextLine> best = List.of();
        GreyPicture upright = page;
        for (int quarters : turns) {
            GreyPicture turned = page.turned(quarters);
            List<TextLine> lines = recognise(turned);
            if (best.isEmpty() || legibleChars(lines) > legibleChars(best)) {
                best = lines;
                upright = turned;
            }
            if (legibleChars(lines) > 0 && confidence(lines) >= UPRIGHT_CONFIDENCE) {
                break;
            }
        }
        if (!detectsLanguage || legibleChars(best) == 0) {
            return best;
        }
        NaturalLanguage found = languageOf(best).orElse(usual);
        if (found == null || found == language || !switchTo(found)) {
            return best;
        }
        return recognise(upright);
    }

    private List<TextLine> recognise(GreyPicture page) {
        cancellation.check();
        return recognizer.read(page.pixels(), page.width(), page.height(), 1);
    }

    private static Optional<NaturalLanguage> languageOf(List<TextLine> lines) {
        String text =
                lines.stream().filter(TextLine::isLegible).map(TextLine::text).collect(Collectors.joining("\n"));
        return text.length() < FEWEST_CHARS_FOR_A_LANGUAGE ? Optional.empty() : NaturalLanguage.of(text);
    }

    private boolean switchTo(NaturalLanguage other) {
        if (unavailable.contains(other)) {
            return false;
        }
        try {
            TextRecognizer opened = TextRecognizer.open(data, other.tesseract(), cancellation);
            recognizer.close();
            recognizer = opened;
            language = other;
            return true;
        } catch (CairnException e) {
            cancellation.check();
            unavailable.add(other);
            problems.accept("OCR read %s text as %s, so its accents may be wrong. %s"
                    .formatted(other.title(), language.title(), e.getMessage()));
            return false;
        }
    }

    private static double legibleChars(List<TextLine> lines) {
        return lines.stream()
                .filter(TextLine::isLegible)
                .mapToDouble(line -> line.text().length() * line.confidence())
                .sum();
    }

    private static double confidence(List<TextLine> lines) {
        return lines.stream()
                        .mapToDouble(line -> line.text().length() * line.confidence())
                        .sum()
                / lines.stream().mapToInt(line -> line.text().length()).sum();
    }

    @Override
    public void close() {
        recognizer.close();
    }
}
