package dev.cairn.server.runtime;

import dev.cairn.api.Session;
import java.lang.module.ModuleDescriptor;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Which build a process runs.
 *
 * @param builtAt when its jars were written, in epoch milliseconds, which orders the builds of one version
 */
public record Build(String version, long builtAt) {
    public static final Build CURRENT = new Build(
            Objects.requireNonNullElse(Build.class.getPackage().getImplementationVersion(), "0"),
            Math.max(
                    jarOf(Build.class).toFile().lastModified(),
                    jarOf(Session.class).toFile().lastModified()));

    public boolean isNewerThan(Build other) {
        int order = ModuleDescriptor.Version.parse(version).compareTo(ModuleDescriptor.Version.parse(other.version));
        return order == 0 ? builtAt > other.builtAt : order > 0;
    }

    public static Path jarOf(Class<?> member) {
        try {
            return Path.of(
                    member.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
