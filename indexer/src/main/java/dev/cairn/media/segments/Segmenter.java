package dev.cairn.media.segments;

import dev.cairn.api.EvidenceType;
import dev.cairn.media.plan.ObjectNames;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.Stage;
import dev.cairn.media.store.Segment;
import dev.cairn.media.store.StoredEvidence;
import dev.cairn.media.store.VideoStore;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The index stage: joins a file's observations into segments. */
public final class Segmenter {
    /** A run of sightings this long ends at a cut, so that it names one scene. Shorter ones outlast quick cutting. */
    private static final double SCENE_SECONDS = 8;

    private record Draft(Segment segment, Stage stage, List<Long> evidence) {}

    private final VideoStore store;
    private final double gap;

    public Segmenter(VideoStore store, double gap) {
        this.store = store;
        this.gap = gap;
    }

    /** Works out a file's segments, and returns what stores them within a write. */
    public Runnable prepare(long asset) {
        Map<Stage, List<StoredEvidence>> evidence = new EnumMap<>(Stage.class);
        Stream.of(Stage.SUBTITLES, Stage.SPEECH, Stage.TEXT, Stage.OBJECTS, Stage.DESCRIPTIONS)
                .forEach(stage -> evidence.put(
                        stage, store.read(() -> store.observations().of(asset, stage))));
        TreeSet<Double> cuts =
                new TreeSet<>(store.read(() -> store.observations().cuts(asset)));
        List<StoredEvidence> all =
                evidence.values().stream().flatMap(List::stream).toList();
        Summaries summaries =
                new Summaries(all.stream().map(StoredEvidence::seen).toList());
        Map<String, List<StoredEvidence>> open = new LinkedHashMap<>();
        List<Draft> drafts = new ArrayList<>();
        for (StoredEvidence next : all) {
            for (String subject : subjects(next)) {
                List<StoredEvidence> run = open.computeIfAbsent(subject, unused -> new ArrayList<>());
                if (!run.isEmpty() && !continues(run, next.seen(), cuts)) {
                    drafts.add(draft(subject, run, summaries));
                    run.clear();
                }
                run.add(next);
            }
        }
        open.forEach((subject, run) -> drafts.add(draft(subject, run, summaries)));
        return () -> {
            store.segments().clear(asset);
            drafts.forEach(draft -> store.segments().add(draft.segment(), draft.stage(), draft.evidence()));
        };
    }

    /** Observations with one subject may be joined. An object has two: what it is, and that in its colour. */
    private static List<String> subjects(StoredEvidence evidence) {
        Observation seen = evidence.seen();
        String label = seen.detail().label();
        if (label != null) {
            return Stream.of(label, ObjectNames.name(label, seen.detail().colour()))
                    .distinct()
                    .toList();
        }
        return List.of(seen.type() == EvidenceType.TEXT ? "text " + wordsOf(seen.value()) : "single " + evidence.id());
    }

    /** Two readings of one line differ in spacing, punctuation, accents and letter case. */
    private static String wordsOf(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("[^\\p{L}\\p{N}]+", "")
                .toLowerCase(Locale.ROOT);
    }

    private boolean continues(List<StoredEvidence> run, Observation next, NavigableSet<Double> cuts) {
        Observation last = run.get(run.size() - 1).seen();
        Double cut = cuts.higher(last.start());
        boolean sceneEnded = next.type() == EvidenceType.OBJECT
                && cut != null
                && cut <= next.start()
                && (next.start() > last.end() || cut - run.get(0).seen().start() >= SCENE_SECONDS);
        return next.start() - last.end() <= gap && !sceneEnded;
    }

    private static Draft draft(String subject, List<StoredEvidence> run, Summaries summaries) {
        Map<Double, Double> bestPerFrame = new HashMap<>();
        for (StoredEvidence evidence : run) {
            if (evidence.seen().confidence() != null) {
                bestPerFrame.merge(evidence.seen().start(), evidence.seen().confidence(), Math::max);
            }
        }
        OptionalDouble confidence =
                bestPerFrame.values().stream().mapToDouble(Double::doubleValue).average();
        StoredEvidence best = Collections.max(
                run,
                Comparator.comparingDouble(
                        evidence -> Objects.requireNonNullElse(evidence.seen().confidence(), 0.0)));
        Observation seen = best.seen();
        String label = seen.detail().label();
        boolean anyColour = subject.equals(label);
        Segment segment = new Segment(
                0,
                best.asset(),
                seen.type(),
                label != null ? subject : seen.value(),
                run.get(0).seen().start(),
                run.get(run.size() - 1).seen().end(),
                confidence.isPresent() ? confidence.getAsDouble() : null,
                run.size(),
                summaries.of(seen, !anyColour));
        return new Draft(
                segment, best.stage(), run.stream().map(StoredEvidence::id).toList());
    }
}
