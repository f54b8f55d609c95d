package dev.cairn.link.java;

import dev.cairn.link.library.Library;
import dev.cairn.source.packages.Dependency;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells which library without source a package is in: by its jar's packages, or else by the likeness of its name. */
final class LikelyLibrary {
    private static final Set<String> DOMAINS = Set.of("com", "org", "net", "io", "dev", "github");

    private LikelyLibrary() {}

    /** @param qualifier a package, perhaps followed by outer classes */
    static @Nullable Library of(String qualifier, List<Library> unread) {
        List<String> parts = Stream.of(qualifier.split("\\."))
                .takeWhile(part -> !part.isEmpty() && !Character.isUpperCase(part.charAt(0)))
                .toList();
        Library best = null;
        int most = 0;
        for (Library library : unread) {
            int likeness = likeness(parts, library.dependency());
            if (likeness > most) {
                best = library;
                most = likeness;
            }
        }
        return best;
    }

    /** Whether not even its jar could be read, so that its packages are not known. */
    static boolean isGuessed(Dependency dependency) {
        return dependency.importNames().stream().anyMatch(name -> name.endsWith(".*"));
    }

    private static int likeness(List<String> packageParts, Dependency dependency) {
        if (dependency.importNames().contains(String.join(".", packageParts))) {
            return Integer.MAX_VALUE;
        }
        if (!isGuessed(dependency)) {
            return 0;
        }
        Set<String> words = Arrays.stream(dependency.name().split("[.:_-]")).collect(Collectors.toSet());
        return (int) packageParts.stream()
                .filter(part -> !DOMAINS.contains(part) && words.contains(part))
                .count();
    }
}
