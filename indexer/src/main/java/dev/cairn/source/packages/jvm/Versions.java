package dev.cairn.source.packages.jvm;

import java.util.Comparator;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.apache.maven.artifact.versioning.DefaultArtifactVersion;
import org.apache.maven.artifact.versioning.InvalidVersionSpecificationException;
import org.apache.maven.artifact.versioning.VersionRange;

/** Maven's order of versions, and both tools' ways to ask for any of several. */
final class Versions {
    static final Comparator<String> ORDER = Comparator.comparing(ComparableVersion::new);

    private Versions() {}

    static boolean isDynamic(String wanted) {
        return wanted.endsWith("+") || isLatest(wanted) || isRange(wanted);
    }

    /** An open version is met by any. */
    static boolean meets(String version, String wanted) {
        if (wanted.isEmpty() || isLatest(wanted)) {
            return true;
        }
        if (wanted.endsWith("+")) {
            return version.startsWith(wanted.substring(0, wanted.length() - 1));
        }
        if (!isRange(wanted)) {
            return version.equals(wanted);
        }
        try {
            // Gradle also writes an open end as "]1,2[".
            return VersionRange.createFromVersionSpec(
                            wanted.replaceAll("^]", "(").replaceAll("\\[$", ")"))
                    .containsVersion(new DefaultArtifactVersion(version));
        } catch (InvalidVersionSpecificationException malformed) {
            return false;
        }
    }

    private static boolean isLatest(String wanted) {
        return wanted.startsWith("latest.") || wanted.equals("LATEST") || wanted.equals("RELEASE");
    }

    private static boolean isRange(String wanted) {
        return wanted.startsWith("[") || wanted.startsWith("(") || wanted.startsWith("]");
    }
}
