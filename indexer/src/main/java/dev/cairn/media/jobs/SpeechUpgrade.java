package dev.cairn.media.jobs;

import dev.cairn.media.plan.ResumePoint;
import dev.cairn.media.plan.SpeechProgress;
import dev.cairn.media.plan.Stage;
import dev.cairn.media.store.Job;
import dev.cairn.media.store.VideoStore;

/**
 * Version 1 of the speech stage heard only the plain mix of the default track. What it found stands; where it found
 * nothing, the other channels and tracks are still to be heard.
 */
final class SpeechUpgrade {
    private SpeechUpgrade() {}

    static boolean appliesTo(Job job, String wanted) {
        return job.stage() == Stage.SPEECH && job.version().equals(wanted.replaceFirst("^2 ", "1 "));
    }

    /** Call it within a write. Returns whether there is more to hear. */
    static boolean apply(VideoStore store, Job job, String version) {
        boolean empty = store.observations().of(job.asset(), Stage.SPEECH).isEmpty();
        boolean reopens = empty && (job.state() == Job.State.DONE || job.state() == Job.State.DONE_WITH_WARNINGS);
        ResumePoint unfinished = empty ? null : job.checkpoint();
        store.jobs().reset(job.asset(), Stage.SPEECH, version);
        store.jobs()
                .save(new Job(
                        job.asset(),
                        Stage.SPEECH,
                        version,
                        reopens ? Job.State.PENDING : job.state(),
                        job.attempts(),
                        reopens ? SpeechProgress.RECHECK.at(0) : unfinished,
                        job.message(),
                        job.blame()));
        return reopens;
    }
}
