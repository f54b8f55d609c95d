package dev.cairn.projection.words;

import dev.cairn.core.NaturalLanguage;
import dev.cairn.core.Texts;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.lucene.analysis.de.GermanLightStemmer;
import org.apache.lucene.analysis.es.SpanishLightStemmer;
import org.apache.lucene.analysis.fr.FrenchMinimalStemmer;
import org.apache.lucene.analysis.it.ItalianLightStemmer;
import org.apache.lucene.analysis.pt.PortugueseLightStemmer;
import org.apache.lucene.analysis.ru.RussianLightStemmer;
import org.apache.lucene.analysis.sv.SwedishLightStemmer;
import org.tartarus.snowball.SnowballStemmer;
import org.tartarus.snowball.ext.DutchStemmer;
import org.tartarus.snowball.ext.FrenchStemmer;
import org.tartarus.snowball.ext.German2Stemmer;
import org.tartarus.snowball.ext.ItalianStemmer;
import org.tartarus.snowball.ext.PortugueseStemmer;
import org.tartarus.snowball.ext.RussianStemmer;
import org.tartarus.snowball.ext.SpanishStemmer;
import org.tartarus.snowball.ext.SwedishStemmer;

/**
 * Lucene's two stemmers for one language, made to take words in lower case and without accents. For one thread.
 *
 * @param light takes off number, gender and case
 * @param full also takes off the endings of verbs and of derived words
 * @param compounds whether the language writes several words as one
 */
public record Stemmers(UnaryOperator<String> light, UnaryOperator<String> full, boolean compounds) {
    private static final int LONGEST_START = 4;

    @FunctionalInterface
    private interface InPlace {
        int stem(char[] word, int length);
    }

    public static Stemmers of(NaturalLanguage language) {
        return switch (language) {
            case ENGLISH -> new Stemmers(Terms::stem, Terms::stem, false);
            case PORTUGUESE ->
                respelt(
                        new PortugueseLightStemmer()::stem,
                        new PortugueseStemmer(),
                        "cao ção coes ções ao ão oes ões aes ães avel ável aveis áveis ivel ível iveis íveis encia ência encias ências");
            case SPANISH -> respelt(new SpanishLightStemmer()::stem, new SpanishStemmer(), "ion ión ia ía ias ías");
            case FRENCH -> respelt(new FrenchMinimalStemmer()::stem, new FrenchStemmer(), "ee ée ees ées");
            case ITALIAN -> respelt(new ItalianLightStemmer()::stem, new ItalianStemmer(), "ita ità");
            case GERMAN -> {
                // An umlaut may be typed as two letters.
                UnaryOperator<String> light = light(new GermanLightStemmer()::stem);
                yield new Stemmers(word -> light.apply(withoutUmlauts(word)), full(new German2Stemmer()), true);
            }
            case DUTCH -> new Stemmers(full(new DutchStemmer()), full(new DutchStemmer()), true);
            case SWEDISH -> new Stemmers(light(new SwedishLightStemmer()::stem), full(new SwedishStemmer()), true);
            case RUSSIAN -> new Stemmers(light(new RussianLightStemmer()::stem), full(new RussianStemmer()), false);
        };
    }

    /** What a word's forms begin with. Stemmers also change the last letter that they leave, and an umlaut may be typed as two. */
    public List<String> starts(String word) {
        int shared = Math.min(light.apply(word).length(), full.apply(word).length()) - 1;
        String start = Texts.head(word, Math.max(2, Math.min(LONGEST_START, shared)));
        return compounds
                ? Stream.of(start, withoutUmlauts(start), start.replaceFirst("([aou])(?!e)", "$1e"))
                        .distinct()
                        .toList()
                : List.of(start);
    }

    private static String withoutUmlauts(String word) {
        return word.replace("ae", "a").replace("oe", "o").replace("ue", "u");
    }

    /** @param endings pairs of an ending as it is stored and as the stemmers know it; the first that fits counts */
    private static Stemmers respelt(InPlace light, SnowballStemmer full, String endings) {
        String[] pairs = endings.split(" ");
        UnaryOperator<String> respell = word -> {
            for (int i = 0; i < pairs.length; i += 2) {
                if (word.endsWith(pairs[i])) {
                    return word.substring(0, word.length() - pairs[i].length()) + pairs[i + 1];
                }
            }
            return word;
        };
        return new Stemmers(
                word -> light(light).apply(respell.apply(word)),
                word -> full(full).apply(respell.apply(word)),
                false);
    }

    private static UnaryOperator<String> light(InPlace stemmer) {
        return word -> {
            char[] letters = Arrays.copyOf(word.toCharArray(), word.length() + 1);
            return NaturalLanguage.fold(new String(letters, 0, stemmer.stem(letters, word.length())));
        };
    }

    private static UnaryOperator<String> full(SnowballStemmer stemmer) {
        return word -> {
            stemmer.setCurrent(word);
            stemmer.stem();
            return NaturalLanguage.fold(stemmer.getCurrent());
        };
    }
}
