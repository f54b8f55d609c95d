package dev.cairn.query.search;

import dev.cairn.projection.words.Terms;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.snowball.SnowballFilter;

/** Tells the words that carry a query's meaning from those that only make it a sentence. */
final class Words {
    private static final CharArraySet STOP_WORDS = snowballList("english_stop.txt");

    private Words() {}

    static boolean isStopWord(String part) {
        return STOP_WORDS.contains(part);
    }

    /** The stemmed parts of a name, in order. */
    static List<String> stems(String name) {
        return Terms.parts(name).stream().map(Terms::stem).toList();
    }

    private static CharArraySet snowballList(String name) {
        try (InputStream list = Objects.requireNonNull(SnowballFilter.class.getResourceAsStream(name))) {
            return WordlistLoader.getSnowballWordSet(list);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
