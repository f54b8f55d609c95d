package dev.cairn.server.packaging;

import dev.cairn.core.Texts;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;

/** Trims the JDK that runs the build into the runtime of an archive. */
final class JavaRuntime {
    /** These export nothing, but provide encodings, locales, TLS curves, random generators and the zip file system. */
    private static final Set<String> PROVIDERS =
            Texts.wordSet("jdk.charsets jdk.localedata jdk.crypto.ec jdk.random jdk.zipfs");

    /** Tools, and the natives of windows, sound and debuggers. */
    private static final String UNUSED_FILES = "regex:/(?!java\\.base/)[^/]+/bin/.*,glob:**/ct.sym,"
            + "regex:.*/lib(awt_xawt|jawt|splashscreen|jsound|saproc)\\.\\w+";

    /** A distribution's JDK takes these from the system, and a machine without Java has no reason to have them. */
    private static final Pattern IMAGE_LIBRARY = Pattern.compile("(?<==> )\\S+/lib(?:lcms2|jpeg)\\.so\\S*");

    private JavaRuntime() {}

    /** Replaces the folder. */
    static void link(Path folder) throws IOException {
        FileUtils.deleteDirectory(folder.toFile());
        Path jlink = Path.of(System.getProperty("java.home"), "bin", "jlink");
        run(
                jlink.toString(),
                "--add-modules=" + modules(),
                "--exclude-files=" + UNUSED_FILES,
                "--compress=" + (Runtime.version().feature() < 21 ? "2" : "zip-6"),
                "--strip-java-debug-attributes",
                "--no-header-files",
                "--no-man-pages",
                "--output=" + folder);
        addImageLibraries(folder.resolve("lib"));
        // The JDK's own class-data archive, for the starts that have none of Cairn's.
        run(folder.resolve("bin/java").toString(), "-Xshare:dump");
    }

    /** All that have an API, since calls in Java code are resolved against the running JDK's classes. */
    private static String modules() {
        return ModuleFinder.ofSystem().findAll().stream()
                .map(ModuleReference::descriptor)
                .filter(module -> PROVIDERS.contains(module.name()) || hasApi(module))
                .map(ModuleDescriptor::name)
                .sorted()
                .collect(Collectors.joining(","));
    }

    private static boolean hasApi(ModuleDescriptor module) {
        return !module.name().startsWith("jdk.incubator.")
                && module.exports().stream().anyMatch(export -> !export.isQualified());
    }

    /** The JDK's natives look in their own folder first. */
    private static void addImageLibraries(Path lib) throws IOException {
        for (String user : List.of("liblcms.so", "libjavajpeg.so")) {
            if (Files.exists(lib.resolve(user))) {
                for (MatchResult found : IMAGE_LIBRARY
                        .matcher(run("ldd", lib.resolve(user).toString()))
                        .results()
                        .toList()) {
                    Path library = Path.of(found.group());
                    Files.copy(library, lib.resolve(library.getFileName()));
                }
            }
        }
    }

    private static String run(String... command) throws IOException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(
                    "%s failed: %s. Build with a whole JDK, which has its jmods, or with -Dcairn.runtime=false."
                            .formatted(command[0], output.strip()));
        }
        return output;
    }
}
