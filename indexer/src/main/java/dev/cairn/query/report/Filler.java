package dev.cairn.query.report;

import dev.cairn.core.Texts;
import dev.cairn.projection.words.Terms;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Set;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.snowball.SnowballFilter;

/** Words that say nothing of a query's subject. Each method takes one part of a word, in lower case. */
public final class Filler {
    private static final CharArraySet STOP_WORDS = loadStopWords();

    /** The words with which people report anything at all. Code seldom has them, so they would pass for rare. */
    private static final Set<String> OF_REPORTS = Set.copyOf(Terms.stemmedParts("""
            bug issue problem ticket report reporter regression fix workaround patch pr proposal propose solution suggestion
            suggest describe description summary detail additional alternative consider enhancement feature
            reproduce reproduction reproducible repro step minimal example sample snippet screenshot mcve
            expect expected actual actually behavior behaviour outcome observe happen occur
            please thank thanks hi hello sorry help appreciate happy hope wonder think believe guess suspect know
            understand sure maybe perhaps probably possibly apparently obviously basically really simply just quite
            seem look like want wish need try tried notice noticed see saw seen say said found
            work works working worked fine wrong incorrect incorrectly correct correctly properly broken weird strange
            unexpected unexpectedly surprising nice great good better bad
            currently already anymore still however instead though although even also otherwise since etc eg ie
            something anything someone anyone thing way lot bit much many
            following follow above below here
            can cannot will may might must won don doesn didn isn aren wasn shouldn wouldn couldn haven hasn ve ll re
            get gets got getting make makes made use used using give gives go goes able
            traceback recent"""));

    private Filler() {}

    public static boolean isStopWord(String part) {
        return STOP_WORDS.contains(part);
    }

    /** False for stop words, numbers and single letters. */
    public static boolean isWord(String part) {
        return (part.length() > 1 || Terms.isUnspaced(part.codePointAt(0)))
                && !Character.isDigit(part.charAt(0))
                && !isStopWord(part);
    }

    public static boolean isSubject(String part) {
        return isWord(part) && !isOfReports(part);
    }

    public static boolean isOfReports(String part) {
        return OF_REPORTS.contains(Terms.stem(part));
    }

    private static CharArraySet loadStopWords() {
        try {
            return WordlistLoader.getSnowballWordSet(
                    new StringReader(Texts.resource(SnowballFilter.class, "english_stop.txt")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
