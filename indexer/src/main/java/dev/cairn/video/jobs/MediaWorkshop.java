package dev.cairn.video.jobs;

import dev.cairn.video.plan.Analysts;
import dev.cairn.video.plan.VideoSettings;
import dev.cairn.video.store.FrameCache;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What all folders' jobs share.
 *
 * @param pressure why the machine cannot spare the effort now, if it cannot
 */
public record MediaWorkshop(
        VideoSettings settings,
        String ocrLanguages,
        Analysts analysts,
        ModelSource models,
        Turns turns,
        Supplier<Optional<String>> pressure,
        FrameCache frames,
        Clock clock) {}
