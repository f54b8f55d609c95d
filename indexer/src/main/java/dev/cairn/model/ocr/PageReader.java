package dev.cairn.model.ocr;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.core.NaturalLanguage;
import dev.cairn.core.config.DataDirectory;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the pages of one file upright and, unless the user has chosen languages, each in its own language. */
public final class PageReader implements AutoCloseable {
    /** Text that is upside down, or on its side, stays well below this. */
    private static final double UPRIGHT_CONFIDENCE = 0.7;

    /** A logo on a cover is worth no download. */
    private static final int FEWEST_CHARS_OF_A_LANGUAGE = 7;

    private static final double LEAST_STOP_WORDS = 0.1;
    private static final Pattern WORD = Pattern.compile("\\p{L}{2,}+");

    private final DataDirectory data;
    private final boolean detectsLanguage;
    private final Consumer<String> problems;
    private final Cancellation cancellation;
    private final Set<NaturalLanguage> unavailable = EnumSet.noneOf(NaturalLanguage.class);
    private TextRecognizer recognizer;
    private boolean reportedIllegible;
    private NaturalLanguage language = NaturalLanguage.ENGLISH;

    /**
     * @param languages Tesseract's codes, joined by "+"
     * @param problems takes each reason why the text may be wrong, with the remedy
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
     * A scan's lines, the doubtful ones too.
     *
     * @param usual the language of the file's other text, for a page that says too little to tell
     */
    public List<TextLine> readScan(GreyPicture page, @Nullable NaturalLanguage usual) {
        return read(page, TextSigns.of(page), usual, this::paragraphs);
    }

    /** The legible lines of dark text on white, which may be a screenshot's or a diagram's. */
    public List<TextLine> readPicture(GreyPicture picture, TextSigns signs) {
        return read(picture, signs, null, this::paragraphsAndLabels).stream()
                .filter(TextLine::isLegible)
                .toList();
    }

    private List<TextLine> read(
            GreyPicture page,
            TextSigns signs,
            @Nullable NaturalLanguage usual,
            Function<GreyPicture, List<TextLine>> recognise) {
        List<Integer> turns = signs.turns();
        List<TextLine> best = List.of();
        GreyPicture upright = page;
        Set<Integer> blank = new HashSet<>();
        for (int quarters : turns) {
            // Text that is upside down is still read as something.
            if (blank.contains(quarters - 2)) {
                continue;
            }
            GreyPicture turned = page.turned(quarters);
            List<TextLine> lines = recognise.apply(turned);
            if (lines.isEmpty()) {
                blank.add(quarters);
            }
            if (quarters == turns.get(0) || legibleChars(lines) > legibleChars(best)) {
                best = lines;
                upright = turned;
            }
            if (legibleChars(lines) > 0 && confidence(lines) >= UPRIGHT_CONFIDENCE) {
                break;
            }
        }
        if (signs.suggestMuchText() && legibleChars(best) * 4 <= chars(best) && !reportedIllegible) {
            reportedIllegible = true;
            problems.accept(
                    "OCR made out little of its text. Name its language in `documents.ocrLanguages`, or use a sharper copy.");
        }
        if (!detectsLanguage || chars(best) * confidence(best) < FEWEST_CHARS_OF_A_LANGUAGE) {
            return best;
        }
        NaturalLanguage found = languageOf(best).orElse(usual);
        if (found == null || found == language || !switchTo(found)) {
            return best;
        }
        return recognise.apply(upright);
    }

    private List<TextLine> paragraphsAndLabels(GreyPicture picture) {
        List<TextLine> lines = paragraphs(picture);
        GreyPicture rest = picture.without(
                lines.stream().filter(TextLine::isLegible).map(TextLine::box).toList());
        return TextSigns.of(rest).across() == 0
                ? lines
                : Stream.concat(lines.stream().filter(TextLine::isLegible), recognizer.readScattered(rest).stream())
                        .toList();
    }

    private List<TextLine> paragraphs(GreyPicture page) {
        cancellation.check();
        return recognizer.read(page.pixels(), page.width(), page.height(), 1);
    }

    /** Labels and stray letters hold a stop word of some language now and then, and sentences hold many. */
    private static Optional<NaturalLanguage> languageOf(List<TextLine> lines) {
        List<String> words = lines.stream()
                .filter(TextLine::isLegible)
                .flatMap(line -> WORD.matcher(line.text()).results())
                .map(word -> NaturalLanguage.fold(word.group().toLowerCase(Locale.ROOT)))
                .toList();
        return NaturalLanguage.of(String.join(" ", words))
                .filter(found -> words.stream().filter(found::isStopWord).count() >= words.size() * LEAST_STOP_WORDS);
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
                / Math.max(1, chars(lines));
    }

    private static int chars(List<TextLine> lines) {
        return lines.stream().mapToInt(line -> line.text().length()).sum();
    }

    @Override
    public void close() {
        recognizer.close();
    }
}
