package dev.cairn.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The limits that {@code ulimit} set for a process, which its children inherit. Only Linux shows them. */
public record ResourceLimits(List<String> table) {
    /**
     * @param unit of bash's {@code ulimit}
     * @param ample from here on, a limit is no likely cause of a failure
     */
    private record Resource(String label, String flag, long unit, long ample) {}

    private static final Resource ADDRESS_SPACE = new Resource("Max address space", "-v", 1024, Long.MAX_VALUE);
    private static final Resource DATA = new Resource("Max data size", "-d", 1024, Long.MAX_VALUE);
    private static final List<Resource> RESOURCES = List.of(
            ADDRESS_SPACE,
            DATA,
            new Resource("Max file size", "-f", 1024, Long.MAX_VALUE),
            new Resource("Max cpu time", "-t", 1, Long.MAX_VALUE),
            new Resource("Max open files", "-n", 1, 1024),
            new Resource("Max processes", "-u", 1, 1024));

    /** Read once, since a process that has run out of files could not read it when it matters. */
    private static final ResourceLimits OWN = read();

    public static ResourceLimits ofThisProcess() {
        return OWN;
    }

    /** The lower of the limits on address space and on data, in bytes. */
    public Optional<Long> memory() {
        return Stream.of(ADDRESS_SPACE, DATA)
                .flatMap(resource -> limit(resource).stream())
                .min(Long::compare);
    }

    /** Adds the tight limits to a failure's message, since a library that meets one reports something else. */
    public String addTo(String message) {
        String tight = RESOURCES.stream()
                .flatMap(resource -> limit(resource)
                        .filter(value -> value < resource.ample)
                        .map(value -> "`ulimit %s %d`".formatted(resource.flag, value / resource.unit))
                        .stream())
                .collect(Collectors.joining(" and "));
        return tight.isEmpty() || message.contains(tight)
                ? message
                : "%s%s Cairn was started under %s, which may be the cause. Raise that, run `cairn stop`, and try again."
                        .formatted(message, message.endsWith(".") ? "" : ".", tight);
    }

    /** A larger heap is no remedy when it is threads or native memory that ran out. */
    public static String remedy(OutOfMemoryError failure) {
        String kind = Objects.toString(failure.getMessage(), "heap");
        if (kind.contains("heap") || kind.contains("GC overhead") || kind.contains("direct buffer")) {
            return "Run `cairn stop`, and start again with a larger heap, such as CAIRN_JAVA_OPTS=-Xmx%dg."
                    .formatted(Math.max(4, Runtime.getRuntime().maxMemory() >> 29));
        }
        return kind.contains("Metaspace") || kind.contains("class space")
                ? "Remove that limit from CAIRN_JAVA_OPTS, and run `cairn stop`."
                : "The system gives Cairn no more threads or memory. End other programs, or raise the limits of your user or container.";
    }

    private Optional<Long> limit(Resource resource) {
        return table.stream()
                .filter(line -> line.startsWith(resource.label))
                .map(line -> line.substring(resource.label.length()).strip().split(" ", 2)[0])
                .filter(soft -> soft.matches("\\d{1,18}"))
                .map(Long::valueOf)
                .findFirst();
    }

    private static ResourceLimits read() {
        try {
            return new ResourceLimits(Files.readAllLines(Path.of("/proc/self/limits")));
        } catch (IOException notLinux) {
            return new ResourceLimits(List.of());
        }
    }
}
