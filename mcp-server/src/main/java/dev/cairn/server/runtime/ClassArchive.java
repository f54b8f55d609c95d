package dev.cairn.server.runtime;

import java.nio.file.Path;
import java.util.List;

/**
 * A file of classes that a JVM maps instead of loading them, and the options that make and use it. It is a static
 * archive, because a dynamic one and Java 25's ahead-of-time cache both leave out classes as old as picocli's.
 */
public record ClassArchive(Path file) {

    /** For the run that notes which classes are needed. It must end by itself. */
    public List<String> recording() {
        return List.of("-XX:DumpLoadedClassList=" + notes());
    }

    /** For a JVM with the recorded run's options and class path, which writes the file and runs nothing. */
    public List<String> writing() {
        return List.of("-Xshare:dump", "-XX:SharedClassListFile=" + notes(), "-XX:SharedArchiveFile=" + file);
    }

    /** A JVM that the file does not suit goes on without it. {@code bin/cairn} has the same options for a front. */
    public List<String> using() {
        return List.of(
                "-XX:SharedArchiveFile=" + file,
                "-Xlog:cds*=off",
                // At any other address than its own, every page of it is read and rewritten.
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:ArchiveRelocationMode=0");
    }

    private String notes() {
        return file + ".classes";
    }
}
