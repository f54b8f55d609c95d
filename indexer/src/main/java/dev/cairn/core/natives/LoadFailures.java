package dev.cairn.core.natives;

import com.google.common.base.Throwables;
import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.ResourceLimits;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out why the system's loader refused a native library, and what to do about it. */
public final class LoadFailures {
    /** The loader gives a library that it looked for in vain by its bare name, and any other by its path. */
    private static final Pattern MISSING = Pattern.compile(
            "(?:: ([^\\s/:]+): cannot open shared object file: No such|Library not loaded: '?([^\\s']+))");

    private static final Pattern DAMAGED =
            Pattern.compile("(/[^:]+): (?:file too short|invalid ELF header|cannot read file data|wrong ELF class)");
    private static final Pattern TOO_OLD = Pattern.compile("version `((?:GLIBC|GLIBCXX|CXXABI)_[\\d.]+)' not found");
    private static final Pattern NEWER_MAC = Pattern.compile("built for (?:macOS|Mac OS X) (\\d+)");

    /** What the natives need of the system beside its C library, with the packages of Debian and of Fedora. */
    private static final Map<String, List<String>> PACKAGES = Map.of(
            "libgomp.so.1", List.of("libgomp1", "libgomp"),
            "libstdc++.so.6", List.of("libstdc++6", "libstdc++"),
            "libgcc_s.so.1", List.of("libgcc-s1", "libgcc"),
            "libudev.so.1", List.of("libudev1", "systemd-libs"));

    private LoadFailures() {}

    /**
     * @param what the library, as a user knows it
     * @param extracted the folder that the library was extracted into
     */
    public static CairnException explain(String what, Throwable failure, Path extracted) {
        List<Throwable> causes = Throwables.getCausalChain(failure);
        String said = String.join("\n", causes.stream().map(Throwable::toString).toList());
        String cause = missing(said)
                .or(() -> damagedSystemLibrary(said, extracted))
                .or(() -> oldSystem(said))
                .or(() -> fullDisk(said, extracted))
                .or(() -> noExec(extracted))
                .orElseGet(() -> ResourceLimits.ofThisProcess()
                        .addTo("%s. Run `cairn stop` and delete %s, which is then extracted again."
                                .formatted(CairnException.describe(causes.get(causes.size() - 1)), extracted)));
        return ErrorCode.UNSUPPORTED.failure(failure, "Cannot load a native library (%s): %s", what, cause);
    }

    private static Optional<String> missing(String said) {
        return matches(MISSING, said)
                .map(found -> RelativePaths.name(found.group(found.group(1) == null ? 2 : 1)))
                .reduce((outer, inner) -> inner)
                .map(library -> "the system lacks %s. %s".formatted(library, install("Install", library)));
    }

    private static Optional<String> damagedSystemLibrary(String said, Path extracted) {
        return matches(DAMAGED, said)
                .map(found -> found.group(1))
                .filter(file -> !Path.of(file).startsWith(AbsolutePaths.real(extracted.toAbsolutePath())))
                .findFirst()
                .map(file -> "%s is damaged, or is for another processor. %s"
                        .formatted(file, install("Reinstall", RelativePaths.name(file))));
    }

    private static String install(String verb, String library) {
        List<String> packages = PACKAGES.get(library);
        String which =
                packages == null ? "that provides it" : "%s (%s on Fedora)".formatted(packages.get(0), packages.get(1));
        return "%s the package %s, run `cairn stop`, and try again.".formatted(verb, which);
    }

    private static Optional<String> oldSystem(String said) {
        return Stream.concat(
                        matches(TOO_OLD, said)
                                .map(found ->
                                        "it needs %s, and this system's libraries are older. Use one as new as Ubuntu 22.04 or Debian 12."
                                                .formatted(found.group(1))),
                        matches(NEWER_MAC, said)
                                .map(found -> "it needs macOS %s or newer. Update macOS.".formatted(found.group(1))))
                .findFirst();
    }

    private static Optional<String> fullDisk(String said, Path extracted) {
        return DataDirectory.saysDiskIsFull(said)
                ? Optional.of("there is no room to extract it into %s. Free some.".formatted(extracted))
                : Optional.empty();
    }

    /** On such a disk the system calls no file executable, whatever its mode. */
    private static Optional<String> noExec(Path folder) {
        try {
            Path probe = Files.createTempFile(
                    folder,
                    "probe",
                    "",
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            boolean runs = Files.isExecutable(probe);
            Files.delete(probe);
            return runs
                    ? Optional.empty()
                    : Optional.of("%s is on a disk that is mounted noexec. Set CAIRN_HOME to a folder on another."
                            .formatted(folder));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static Stream<MatchResult> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results();
    }
}
