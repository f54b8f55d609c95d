package dev.cairn.core;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.apache.lucene.analysis.snowball.SnowballFilter;

/** A language that people write, told by its stop words. Accents are ignored, since OCR and typists lose them. */
public enum NaturalLanguage {
    ENGLISH("en", "eng", "can will may must"),
    PORTUGUESE(
            "pt",
            "por",
            "quais onde porque quanto quanta quantos quantas posso pode podem devo deve é ser ter uns umas sobre cada "
                    + "dum duma neste nesta deste desta nesse nessa desse dessa noutro noutra"),
    SPANISH("es", "spa", "cuáles cuánto cuánta cuántos cuántas puedo puede pueden debo debe ser cada"),
    FRENCH(
            "fr",
            "fra",
            "comment pourquoi quand combien quoi lequel laquelle est être si puis peut peux dois doit faut dont chaque"),
    GERMAN(
            "de",
            "deu",
            "dass warum wieso weshalb wann wer wen wem wozu womit wofür woran woher wohin wurde wurden beim gibt darf müssen"),
    ITALIAN("it", "ita", "quando posso può devo deve essere cosa"),
    DUTCH("nl", "nld", "waarom wanneer waar welke welk hoeveel"),
    SWEDISH("sv", "swe", "ska måste"),
    RUSSIAN("ru", "rus", "почему сколько какие какое каким");

    private final String iso;
    private final String tesseract;
    /** Question words and auxiliaries that Lucene's list lacks. */
    private final String moreStopWords;

    NaturalLanguage(String iso, String tesseract, String moreStopWords) {
        this.iso = iso;
        this.tesseract = tesseract;
        this.moreStopWords = moreStopWords;
    }

    /** The code of ISO 639-1, such as "pt". */
    public String iso() {
        return iso;
    }

    /** The name of Tesseract's data, such as "por". */
    public String tesseract() {
        return tesseract;
    }

    /** In English, such as "Portuguese". */
    public String title() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }

    /** Of a word in lower case and without accents. */
    public boolean isStopWord(String word) {
        return withStopWord(word).contains(this);
    }

    /** The language with the most of a text's stop words. Empty if it has too few, or two languages tie. */
    public static Optional<NaturalLanguage> of(String text) {
        return new StopWordCounts(text).language();
    }

    static List<NaturalLanguage> withStopWord(String word) {
        return StopWords.LANGUAGES.getOrDefault(word, List.of());
    }

    /** Without accents and ligatures. */
    public static String fold(String word) {
        if (CharMatcher.ascii().matchesAllOf(word)) {
            return word;
        }
        char[] composed = Normalizer.normalize(word, Normalizer.Form.NFKC).toCharArray();
        char[] folded = new char[composed.length * 4];
        return new String(folded, 0, ASCIIFoldingFilter.foldToASCII(composed, 0, folded, 0, composed.length));
    }

    /** Loaded on first use. */
    private static final class StopWords {
        static final Map<String, List<NaturalLanguage>> LANGUAGES = new HashMap<>();

        static {
            for (NaturalLanguage language : values()) {
                Set<String> words = new HashSet<>(Texts.wordSet(fold(language.moreStopWords)));
                String list =
                        Texts.resource(SnowballFilter.class, language.name().toLowerCase(Locale.ROOT) + "_stop.txt");
                try {
                    WordlistLoader.getSnowballWordSet(new StringReader(list))
                            .forEach(word -> words.add(fold(new String((char[]) word))));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                words.forEach(word -> LANGUAGES
                        .computeIfAbsent(word, unused -> new ArrayList<>())
                        .add(language));
            }
        }
    }
}
