package dev.cairn.format.document;

import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.Layout;
import dev.cairn.format.Passage;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells data from prose. Data is found by its words: one row's vector is like the next one's, and costs as much. */
public final class BulkData {
    /** A table with no more rows is embedded, whatever it holds. */
    private static final int FEW_ROWS = 60;

    /** With more, even sentences are a data set, and no document. */
    private static final int MOST_ROWS_OF_PROSE = 2_000;

    private static final double LEAST_SHARE_OF_PROSE = 0.4;
    private static final int LARGE_FILE_CHARS = 64_000;
    private static final int MOST_PASSAGES_OF_PROSE = 1_000;
    private static final int JUDGED_CHARS = 4_000;
    private static final Layout WORDS_ONLY = new Layout(List.of(), true, null);

    /** Five words in a row, or as much in a script without spaces. */
    private static final Pattern SENTENCE = Pattern.compile(
            "(?<!\\p{L})(?:\\p{L}[\\p{L}\\p{M}'’-]{0,40}+[,.:;]? ){4}\\p{L}|[\\u0E00-\\u0E7F\\u3040-\\u9FFF]{10}");

    private static final Pattern RECORDS = Pattern.compile(
            "(?i)(?:\\.(?:log(?:\\.[\\d-]++)?|jsonl|ndjson|lock|lockfile|sum)|[.-]lock\\.(?:json|ya?ml)|shrinkwrap\\.json)$");
    private static final Pattern STRUCTURED = Pattern.compile("(?i)\\.(?:json|geojson|ya?ml|xml|dat|psv|tab)$");

    private BulkData() {}

    /** Whether a table is long, and has little in it that is a sentence. One that repeats counts once. */
    public static boolean isData(List<List<String>> rows) {
        if (rows.size() <= FEW_ROWS || rows.size() > MOST_ROWS_OF_PROSE) {
            return rows.size() > FEW_ROWS;
        }
        long all = rows.stream().flatMap(List::stream).mapToLong(String::length).sum();
        long prose = rows.stream()
                .flatMap(List::stream)
                .filter(BulkData::hasSentence)
                .distinct()
                .mapToLong(String::length)
                .sum();
        return prose < LEAST_SHARE_OF_PROSE * all;
    }

    /** A log or a lock file keeps only its first vector, and a large file of settings also those of its keys and sentences. */
    public static List<Passage> mark(String path, Lines text, List<Passage> passages) {
        boolean isRecords = RECORDS.matcher(path).find();
        if (!isRecords
                && (text.text().length() < LARGE_FILE_CHARS
                        || !STRUCTURED.matcher(path).find())) {
            return passages;
        }
        boolean mayBeProse = !isRecords && passages.size() <= MOST_PASSAGES_OF_PROSE;
        List<Passage> marked = new ArrayList<>(passages.size());
        for (Passage passage : passages) {
            boolean describes = marked.isEmpty()
                    || (!isRecords && !passage.symbol().isEmpty() && !passage.continuation())
                    || (mayBeProse && hasSentence(passage.visibleText(text)));
            marked.add(describes ? passage : passage.with(WORDS_ONLY));
        }
        return marked;
    }

    private static boolean hasSentence(String text) {
        return SENTENCE.matcher(Texts.head(text, JUDGED_CHARS)).find();
    }
}
