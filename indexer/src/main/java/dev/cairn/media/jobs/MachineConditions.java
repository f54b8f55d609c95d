package dev.cairn.media.jobs;

import dev.cairn.media.plan.Profile;
import dev.cairn.media.plan.VideoSettings;
import java.util.Optional;

/**
 * How the machine is doing.
 *
 * @param load the one-minute load average
 * @param celsius 0 where no sensor says
 * @param freeMemory the share that is available
 */
public record MachineConditions(double load, int cores, double celsius, double freeMemory, boolean onBattery) {
    /** Why background work should wait. The worker's own threads do not count as load. */
    public Optional<String> pressure(VideoSettings settings) {
        if (!settings.pauses()) {
            return Optional.empty();
        }
        Profile profile = settings.profile();
        if (onBattery && profile.sparesBattery()) {
            return Optional.of("the machine runs on its battery");
        }
        if (celsius > profile.celsius()) {
            return Optional.of("the processor is hot");
        }
        if (freeMemory < profile.freeMemory()) {
            return Optional.of("memory is short");
        }
        return load - settings.threads() > cores * profile.loadPerCore()
                ? Optional.of("the machine is busy")
                : Optional.empty();
    }
}
