package dev.cairn.media.jobs;

import dev.cairn.media.plan.MediaAnalyser;
import dev.cairn.media.plan.VideoSettings;
import dev.cairn.media.store.FrameCache;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What all folders' jobs share.
 *
 * @param pressure why the machine cannot spare the effort now, if it cannot
 */
public record MediaServices(
        VideoSettings settings,
        String ocrLanguages,
        MediaAnalyser analyser,
        ModelSource models,
        WorkerLock workerLock,
        Supplier<Optional<String>> pressure,
        FrameCache frames,
        Clock clock) {}
