package dev.cairn.query.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One result's passages, best first. Its score is a soft maximum: a second good passage adds a little. */
record Group(List<Candidate> passages, double score) {
    private static final double SHARPNESS = 5;

    private static Group of(List<Candidate> passages) {
        double best = passages.get(0).score();
        double sum = passages.stream()
                .mapToDouble(passage -> Math.exp(SHARPNESS * (passage.score() - best)))
                .sum();
        return new Group(passages, best + Math.log(sum) / SHARPNESS);
    }

    Candidate best() {
        return passages.get(0);
    }

    /** One group, best first, for each file or for each part of a long one. */
    static List<Group> allOf(List<Candidate> ranked) {
        Map<List<Object>, List<Candidate>> groups = new LinkedHashMap<>();
        for (Candidate candidate : ranked) {
            groups.computeIfAbsent(List.of(candidate.file(), candidate.shape().part()), unused -> new ArrayList<>())
                    .add(candidate);
        }
        return groups.values().stream()
                .map(Group::of)
                .sorted(Comparator.comparingDouble(Group::score).reversed())
                .toList();
    }
}
