package dev.cairn.query.search;

import com.google.common.collect.Iterables;
import dev.cairn.projection.words.Terms;
import dev.cairn.projection.words.WordScores;
import dev.cairn.query.report.Filler;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What all of a report matches in one folder, and the signals that follow from it. */
final class ReportMatches {
    private static final int FILE_MEANING_PASSAGES = 3;

    final Matches whole;
    final ReportWords words;

    private final ReportQuery report;
    private final FileTable table;
    private final Map<String, Double> weights = new HashMap<>();
    private final double highestWeight;

    /** @param title as it is embedded */
    ReportMatches(SearchFilter filter, SearchQuery query, ReportQuery report, String title, Hints hints) {
        SearchScope folder = filter.folder;
        this.report = report;
        table = folder.files();
        words = folder.words().search(search -> ReportWords.of(query, report, search));
        // A sentence model is given words, as it was for the passages.
        String embedded =
                folder.readsCode() ? report.prose() : words.keywords().isEmpty() ? "" : title + ". " + words.keywords();
        whole = new Matches(filter, embedded, search -> words.concepts());
        report.words.stream()
                .filter(word -> !Filler.isOfReports(word.written()))
                .forEach(word -> weights.put(word.term(), word.weight()));
        highestWeight = weights.values().stream().reduce(Double.MIN_NORMAL, Math::max);
        CitedPlaces places = new CitedPlaces(folder, hints);
        places.addPaths(report.parsed.paths());
        places.addFrames(report.parsed.frames(), report.bareness());
        new NamedSymbols(folder, hints).add(report, this::isKnown);
    }

    /** The last term is that of the whole name. */
    private boolean isKnown(String name) {
        return words.rarities().containsKey(Iterables.getLast(Terms.of(name), ""));
    }

    /** Returns the most that one of its passages could add. */
    double judgeFile(FileTraits traits, Scale scale, Evidence evidence) {
        int id = traits.file().id();
        WordScores.FileMatch match = whole.file(id);
        evidence.set(Signal.REPORT_FILE_WORDS, match.whole() / scale.fileWords());
        evidence.set(
                Signal.REPORT_FILE_MEANING,
                scale.sumOfMeaning(whole.cosinesIn(id), FILE_MEANING_PASSAGES) / FILE_MEANING_PASSAGES);
        Weights of = evidence.weights;
        return of.of(Signal.REPORT_WORDS) * match.bestChunk() / scale.words()
                + of.of(Signal.REPORT_COVERAGE) * match.bestCoverage() / scale.coverage()
                + of.of(Signal.REPORT_MEANING) * scale.sumOfMeaning(whole.cosinesIn(id), 1);
    }

    /** No less than all that {@link #judgeFile} gives a file that has none of the nearest passages. */
    double boundOfFile(int fileId, Scale scale, Weights of) {
        WordScores.FileMatch bound = whole.scores.bound(fileId);
        return of.of(Signal.REPORT_FILE_WORDS) * bound.whole() / scale.fileWords()
                + of.gainOf(Signal.REPORT_WORDS) * bound.bestChunk() / scale.words()
                + of.gainOf(Signal.REPORT_COVERAGE) * bound.bestCoverage() / scale.coverage();
    }

    void judgePath(FileTraits traits, Evidence evidence) {
        double sum = Stream.concat(traits.folderTerms().stream(), traits.nameTerms().stream())
                .distinct()
                .mapToDouble(term -> weights.getOrDefault(term, 0.0) / highestWeight * table.rarityInPaths(term))
                .sum();
        evidence.set(Signal.PATH_IN_REPORT, Math.tanh(sum));
    }

    boolean nominates(long chunkId) {
        return whole.words(chunkId).score() > 0 || whole.cosine(chunkId) > 0;
    }

    void judgePassage(long chunkId, Scale scale, Evidence evidence) {
        WordScores.Match match = whole.words(chunkId);
        evidence.set(Signal.REPORT_WORDS, match.score() / scale.words());
        evidence.set(Signal.REPORT_COVERAGE, match.coverage() / scale.coverage());
        evidence.set(Signal.REPORT_MEANING, scale.meaning(whole.cosine(chunkId)));
    }

    void judgeText(List<String> terms, Evidence evidence) {
        report.quotes.judge(terms, words.rarities(), evidence);
    }
}
