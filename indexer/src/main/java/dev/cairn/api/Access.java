package dev.cairn.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What one front may see, and how it is configured.
 *
 * @param roots absolute folders that are indexed at once and kept fresh
 * @param allowed absolute folders under which the caller may index what it likes
 * @param variables the front's own environment variables that configure providers and downloads, or say where packages lie
 * @param oneShot whether this is a person's single command, which watches nothing, and for which a root inside an
 *     indexed folder is a filter on that index
 */
public record Access(List<Path> roots, List<Path> allowed, Map<String, String> variables, boolean oneShot) {
    /** Those that move a package manager's folders. */
    public static final List<String> PACKAGE_VARIABLES = List.of(
            "VIRTUAL_ENV", "GOMODCACHE", "GOPATH", "CARGO_HOME", "GRADLE_USER_HOME", "MAVEN_OPTS", "MAVEN_ARGS");
}
