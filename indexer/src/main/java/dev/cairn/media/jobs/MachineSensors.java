package dev.cairn.media.jobs;

import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import oshi.SystemInfo;
import oshi.hardware.GlobalMemory;
import oshi.hardware.HardwareAbstractionLayer;

/** Reads the machine's conditions through OSHI, on first need and at most every few seconds. */
public final class MachineSensors implements Supplier<MachineConditions> {
    private static final Logger LOG = LoggerFactory.getLogger(MachineSensors.class);
    private static final Duration FRESH = Duration.ofSeconds(5);

    private final DataDirectory data;
    private @Nullable MachineConditions last;
    private long readAt;

    public MachineSensors(DataDirectory data) {
        this.data = data;
    }

    @Override
    public synchronized MachineConditions get() {
        if (last == null || System.nanoTime() - readAt > FRESH.toNanos()) {
            last = read();
            readAt = System.nanoTime();
        }
        return last;
    }

    private MachineConditions read() {
        double load = java.lang.management.ManagementFactory.getOperatingSystemMXBean()
                .getSystemLoadAverage();
        int cores = Runtime.getRuntime().availableProcessors();
        try {
            System.getProperties()
                    .putIfAbsent(
                            "jna.tmpdir",
                            Files.createDirectories(data.cache().resolve("jna")).toString());
            HardwareAbstractionLayer hardware = new SystemInfo().getHardware();
            GlobalMemory memory = hardware.getMemory();
            // A wireless mouse reports a battery too, and is never on the mains.
            boolean onBattery = hardware.getPowerSources().stream()
                    .anyMatch(source ->
                            source.isDischarging() && source.getName().matches("(?i)(BAT|InternalBattery|macsmc).*"));
            return new MachineConditions(
                    load,
                    cores,
                    hardware.getSensors().getCpuTemperature(),
                    (double) memory.getAvailable() / memory.getTotal(),
                    onBattery);
        } catch (IOException | RuntimeException | LinkageError e) {
            LOG.debug("Only the load can be read on this machine", e);
            return new MachineConditions(load, cores, 0, 1, false);
        }
    }
}
