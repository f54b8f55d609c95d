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

/** One batch of a stage that looks at frames. What it sees in a frame stands until the next one that it looks at. */
public final class FrameWalk {
    private FrameWalk() {}

    /** Looks at every cut, at every picture that is held, and otherwise once an interval, or twice after a new lead. */
    public static Batch next(Task task, VideoSettings settings, double interval, FrameAnalyser analyser) {
        List<Sample> samples = task.samples();
        List<Observation> observations = new ArrayList<>();
        Set<String> leads = null;
        try (FrameFiles frames = new FrameFiles(task, settings.threads())) {
            for (int at = 0; at < samples.size(); ) {
                Sample seen = samples.get(at++);
                FrameAnalyser.Findings findings = analyser.look(frames.read(seen.start()));
                double due =
                        seen.start() + (leads == null || leads.containsAll(findings.leads()) ? interval : interval / 2);
                leads = findings.leads();
                while (at < samples.size() && !isWorthALook(samples.get(at), due, settings)) {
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

    private static boolean isWorthALook(Sample sample, double due, VideoSettings settings) {
        return sample.cut() || sample.end() > due || sample.end() - sample.start() >= 2 / settings.activeFps();
    }
}
