package dev.cairn.source.packages;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells apart the installed copies of one package. It checks no range: the package manager has done that. */
public final class Versions {
    /** Up to the first number that is not 0, which by semantic versioning is what compatible versions share. */
    private static final Pattern SERIES = Pattern.compile("(?<![\\w.])(?:0\\.(?=\\d)){0,2}\\d++");

    private Versions() {}

    /** Whether a requirement such as "^1.2 || ^2" names a version that is compatible with this one. */
    public static boolean isCompatible(String requirement, String version) {
        Matcher series = SERIES.matcher(version);
        return series.lookingAt()
                && SERIES.matcher(requirement)
                        .results()
                        .anyMatch(named -> (series.group() + ".").startsWith(named.group() + "."));
    }
}
