package dev.cairn.query.search;

import com.google.common.collect.Comparators;
import com.google.common.collect.Sets;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** Reads the best files and those that they lead to, and finds their best passages. */
final class PassageRanker {
    private static final int PASSAGES_PER_FILE = 6;
    private static final int PASSAGES_PER_DOCUMENT = 24;
    private static final int LINKED_FILES = 6;

    private final Candidates candidates;
    private final FileRanker files;
    private final PassageJudge judge;
    private final int fileCount;

    PassageRanker(SearchQuery query, Candidates candidates, Candidates.Scales scales, int fileCount) {
        this.candidates = candidates;
        this.files = new FileRanker(query, candidates, scales);
        this.judge = new PassageJudge(query, candidates, scales);
        this.fileCount = fileCount;
    }

    /** Reads what {@link #rank} is likely to need, for as long as there is nothing else to do. */
    void readWhile(BooleanSupplier isIdle) {
        files.best(fileCount).stream()
                .takeWhile(file -> isIdle.getAsBoolean())
                .forEach(file -> bestOf(judge.passagesOf(file, id -> false)).forEach(judge::judgeText));
    }

    List<Candidate> rank() {
        Map<FileRanker.RankedFile, List<Candidate>> read = new LinkedHashMap<>();
        files.best(fileCount).forEach(file -> read.put(file, judge.passagesOf(file, id -> false)));
        // A question gains nothing from the graph.
        if (candidates.report != null) {
            followLinks(read);
        }
        List<Candidate> ranked = read.values().stream()
                .flatMap(passages -> bestOf(passages).stream())
                .toList();
        ranked.forEach(judge::judgeText);
        return ranked;
    }

    private void followLinks(Map<FileRanker.RankedFile, List<Candidate>> read) {
        Hints links = Links.from(read.values().stream().flatMap(List::stream).toList(), candidates.folder);
        linked(links, read.keySet()).forEach(file -> read.put(file, List.of()));
        read.replaceAll(
                (file, known) -> links.files().contains(file.traits().file().id())
                        ? judge.passagesOf(file, id -> !links.ofChunk(id).isEmpty())
                        : known);
        read.values().stream()
                .flatMap(List::stream)
                .forEach(candidate -> links.ofChunk(candidate.chunk().id()).forEach(candidate.evidence()::set));
    }

    private List<FileRanker.RankedFile> linked(Hints links, Set<FileRanker.RankedFile> read) {
        Set<Integer> known =
                read.stream().map(file -> file.traits().file().id()).collect(Collectors.toSet());
        Comparator<FileRanker.RankedFile> order = Comparator.<FileRanker.RankedFile>comparingDouble(file ->
                        -file.estimate() - links.bestIn(file.traits().file().id(), candidates.weights))
                .thenComparing(file -> file.traits().file().path());
        return Sets.difference(links.files(), known).stream()
                .map(candidates.allowed::get)
                .filter(Objects::nonNull)
                .map(files::rank)
                .collect(Comparators.least(LINKED_FILES, order));
    }

    private static List<Candidate> bestOf(List<Candidate> passages) {
        boolean isProse =
                !passages.isEmpty() && passages.get(0).traits().file().kind().isProse();
        return passages.stream()
                .collect(Comparators.least(isProse ? PASSAGES_PER_DOCUMENT : PASSAGES_PER_FILE, Candidate.BEST_FIRST));
    }
}
