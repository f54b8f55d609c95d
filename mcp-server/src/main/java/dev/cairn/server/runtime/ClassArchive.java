package dev.cairn.server.runtime;

import java.nio.file.Path;
import java.util.List;

/**
 * A file of classes that a JVM maps instead of loading them, and the options that make and use it. From Java 25 on it is
 * an ahead-of-time cache, whose classes are linked as well. Before that it is a static archive, because a dynamic one
 * leaves out classes as old as picocli's.
 */
public record ClassArchive(Path file) {
    private static final boolean AHEAD_OF_TIME = Runtime.version().feature() >= 25;

    /** For the run that notes which classes are needed. It must end by itself. */
    public List<String> recording() {
        return AHEAD_OF_TIME
                ? List.of("-XX:AOTMode=record", "-XX:AOTConfiguration=" + notes())
                : List.of("-XX:DumpLoadedClassList=" + notes());
    }

    /** For a JVM with the recorded run's options and class path, which writes the file and runs nothing. */
    public List<String> writing() {
        return AHEAD_OF_TIME
                ? List.of("-XX:AOTMode=create", "-XX:AOTConfiguration=" + notes(), "-XX:AOTCache=" + file)
                : List.of("-Xshare:dump", "-XX:SharedClassListFile=" + notes(), "-XX:SharedArchiveFile=" + file);
    }

    /** A JVM that the file does not suit goes on without it. {@code bin/cairn} has the same options for a front. */
    public List<String> using() {
        return List.of(
                (AHEAD_OF_TIME ? "-XX:AOTCache=" : "-XX:SharedArchiveFile=") + file,
                AHEAD_OF_TIME ? "-Xlog:aot*=off,cds*=off" : "-Xlog:cds*=off",
                // At any other address than its own, every page of it is read and rewritten.
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:ArchiveRelocationMode=0");
    }

    private String notes() {
        return file + ".classes";
    }
}
