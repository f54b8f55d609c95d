package dev.cairn.query.search;

import com.google.common.collect.Comparators;
import com.google.common.collect.Sets;
import dev.cairn.projection.words.StoredPassages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the best passages of the best files, and of those that they lead to. */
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

    List<Candidate> rank() {
        List<FileRanker.RankedFile> best = files.best(fileCount);
        return candidates.folder.words().search(search -> rank(best, search.passages()));
    }

    private List<Candidate> rank(List<FileRanker.RankedFile> best, StoredPassages stored) throws IOException {
        Map<FileRanker.RankedFile, List<Candidate>> judged = new LinkedHashMap<>();
        for (FileRanker.RankedFile file : best.stream()
                .sorted(Comparator.comparingInt(one -> stored.order(one.traits().file())))
                .toList()) {
            judged.put(file, judge.passagesOf(file, stored, id -> false));
        }
        // A question gains nothing from the graph.
        if (candidates.report != null) {
            followLinks(judged, stored);
        }
        List<Candidate> ranked = new ArrayList<>();
        for (List<Candidate> passages : judged.values()) {
            for (Candidate candidate : bestOf(passages)) {
                judge.judgeText(candidate, stored);
                ranked.add(candidate);
            }
        }
        return ranked;
    }

    private void followLinks(Map<FileRanker.RankedFile, List<Candidate>> judged, StoredPassages stored)
            throws IOException {
        Hints links = Links.from(judged.values().stream().flatMap(List::stream).toList(), candidates.folder);
        linked(links, judged.keySet()).forEach(file -> judged.put(file, List.of()));
        for (Map.Entry<FileRanker.RankedFile, List<Candidate>> file : judged.entrySet()) {
            if (links.files().contains(file.getKey().traits().file().id())) {
                file.setValue(judge.passagesOf(
                        file.getKey(), stored, id -> !links.ofChunk(id).isEmpty()));
                file.getValue()
                        .forEach(candidate -> links.ofChunk(candidate.id()).forEach(candidate.evidence()::set));
            }
        }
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

    /** In the order that they were given. */
    private static List<Candidate> bestOf(List<Candidate> passages) {
        boolean isProse =
                !passages.isEmpty() && passages.get(0).traits().file().kind().isProse();
        int kept = isProse ? PASSAGES_PER_DOCUMENT : PASSAGES_PER_FILE;
        if (passages.size() <= kept) {
            return passages;
        }
        List<Candidate> best = new ArrayList<>(passages);
        best.sort(Candidate.BEST_FIRST);
        best.subList(kept, best.size()).clear();
        best.sort(Comparator.comparingInt(candidate -> candidate.shape().ordinal()));
        return best;
    }
}
