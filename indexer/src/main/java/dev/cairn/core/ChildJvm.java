package dev.cairn.core;

import java.nio.file.Path;
import java.util.regex.Pattern;

/** What Cairn's processes share when one of them starts another. */
public final class ChildJvm {
    /** An option that chooses a collector. A JVM that is told to use two does not start. */
    public static final Pattern COLLECTOR = Pattern.compile("-XX:\\+Use\\w+GC\\b");

    /** The program that runs this process. */
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private ChildJvm() {}
}
