package dev.cairn.media.vision;

import dev.cairn.media.plan.Batch;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.ResumePoint;
import dev.cairn.media.plan.Sample;
import dev.cairn.media.plan.Task;
import dev.cairn.media.plan.VideoSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** One batch of a stage that analyses frames. What is found in one frame holds until the next that is analysed. */
public final class FrameStage {
    private FrameStage() {}

    /** Analyses every cut, every held picture, and otherwise one frame an interval, or two after a new trigger. */
    public static Batch next(Task task, VideoSettings settings, double interval, FrameAnalyser analyser) {
        List<Sample> samples = task.samples();
        List<Observation> observations = new ArrayList<>();
        Set<String> triggers = null;
        try (FrameFiles frames = new FrameFiles(task, settings.threads())) {
            for (int at = 0; at < samples.size(); ) {
                Sample seen = samples.get(at++);
                FrameAnalyser.Findings findings = analyser.analyse(frames.read(seen.start()));
                double due = seen.start()
                        + (triggers == null || triggers.containsAll(findings.triggers()) ? interval : interval / 2);
                triggers = findings.triggers();
                while (at < samples.size() && !needsAnalysis(samples.get(at), due, settings)) {
                    at++;
                }
                double until = samples.get(at - 1).end();
                findings.observations().forEach(found -> observations.add(found.during(seen.start(), until)));
            }
        }
        double reached = samples.isEmpty()
                ? Double.MAX_VALUE
                : samples.get(samples.size() - 1).end();
        String sampling =
                String.format(Locale.ROOT, "a frame at each cut, and every %s s while the picture changes", interval);
        return Batch.of(
                analyser.provenance(sampling),
                observations,
                reached < task.info().durationS() ? ResumePoint.at(reached) : null);
    }

    private static boolean needsAnalysis(Sample sample, double due, VideoSettings settings) {
        return sample.cut() || sample.end() > due || sample.end() - sample.start() >= 2 / settings.activeFps();
    }
}
