package dev.cairn.server.engine;

import dev.cairn.core.ChildJvm;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The engine's collector and heap, within what its user chose and its limits allow. */
final class HeapOptions {

    private static final Pattern MAX_HEAP = Pattern.compile("(?:-Xmx|-XX:MaxHeapSize=)(\\d{1,12})([kKmMgG]?)(?!\\S)");
    private static final Pattern FIRST_SIZES = Pattern.compile("-Xm[sn]|-XX:(?:InitialHeap|MinHeap|New|MaxNew)Size=");
    private static final long FIRST_MEGABYTES = 152;

    private HeapOptions() {}

    /**
     * @param usersOptions all that the user gives the JVM, the overriding ones last
     * @param memoryLimit in bytes, from {@code ulimit}
     * @param defaultHeap what the JVM would choose, in bytes
     */
    static List<String> of(String usersOptions, Optional<Long> memoryLimit, long defaultHeap) {
        List<String> options = new ArrayList<>();
        Optional<Long> maxHeap =
                MAX_HEAP.matcher(usersOptions).results().map(HeapOptions::bytes).reduce((first, last) -> last);
        if (memoryLimit.isPresent()) {
            // The JVM would reserve half of the limit and 1 GB for classes, and leave the natives too little.
            options.add("-XX:CompressedClassSpaceSize=128m");
            if (maxHeap.isEmpty()) {
                maxHeap = Optional.of(Math.min(defaultHeap, memoryLimit.get() / 4));
                options.add("-Xmx%dm".formatted(maxHeap.get() >> 20));
            }
        }

        if (!ChildJvm.COLLECTOR.matcher(usersOptions).find()) {
            // A small young generation, and an old one that grows only as far as what is alive in it.
            options.addAll(List.of(
                    "-XX:+UseSerialGC",
                    "-XX:MaxTenuringThreshold=1",
                    "-XX:MinHeapFreeRatio=50",
                    "-XX:MaxHeapFreeRatio=70",
                    "-XX:-ShrinkHeapInSteps"));
            // A JVM does not start if its first heap exceeds its largest.
            if (!FIRST_SIZES.matcher(usersOptions).find() && maxHeap.orElse(defaultHeap) >> 20 >= FIRST_MEGABYTES) {
                options.addAll(List.of("-Xms" + FIRST_MEGABYTES + "m", "-Xmn48m"));
            }
        }
        return options;
    }

    private static long bytes(MatchResult size) {
        String unit = size.group(2).toLowerCase(Locale.ROOT);
        return Long.parseLong(size.group(1)) << (unit.isEmpty() ? 0 : 10 * ("kmg".indexOf(unit) + 1));
    }
}
