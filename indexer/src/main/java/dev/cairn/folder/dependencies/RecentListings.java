package dev.cairn.folder.dependencies;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.source.disk.PlainFiles;
import dev.cairn.source.packages.Dependency;
import dev.cairn.source.packages.Ecosystem;
import dev.cairn.source.packages.Installation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * Keeps what the ecosystems listed for one front, while no file that they read and no folder above one has changed.
 * Listing reads a thousand manifests, and calls come in bursts. Thread-safe.
 */
final class RecentListings {
    /** An ecosystem may also have looked for a file in vain, which leaves no trace here. */
    private static final Duration MAX_AGE = Duration.ofMinutes(2);

    private record Key(Path root, String ecosystem) {}

    private record Listing(
            List<Dependency> dependencies, Set<Path> malformed, int projectPaths, Map<Path, Long> stamps) {
        boolean holdsFor(Installation installation) {
            return projectPaths == installation.paths().hashCode()
                    && stamps.entrySet().stream()
                            .allMatch(
                                    seen -> seen.getValue() != 0 && seen.getValue() == PlainFiles.stamp(seen.getKey()));
        }
    }

    private final Cache<Key, Listing> listings =
            CacheBuilder.newBuilder().expireAfterWrite(MAX_AGE).softValues().build();

    /** The installation is asked only about real paths. */
    List<Dependency> of(Ecosystem ecosystem, Installation installation) {
        Key key = new Key(installation.root(), ecosystem.name());
        Listing listing = listings.getIfPresent(key);
        if (listing == null || !listing.holdsFor(installation)) {
            listing = list(ecosystem, installation);
            listings.put(key, listing);
        }
        listing.malformed().forEach(installation.onMalformed());
        return listing.dependencies();
    }

    /** For when a reply has said that something is missing, and the user may install it. */
    void clear() {
        listings.invalidateAll();
    }

    /** An ecosystem asks for leave before it reads a file, so that is when the file's stamp is taken. */
    private static Listing list(Ecosystem ecosystem, Installation given) {
        Map<Path, Long> stamps = new ConcurrentHashMap<>();
        Predicate<Path> mayRead = path -> {
            Path real = AbsolutePaths.real(path);
            for (Path next = real;
                    next != null && !stamps.containsKey(next) && given.mayRead().test(next);
                    next = next.getParent()) {
                stamps.put(next, PlainFiles.stamp(next));
            }
            return stamps.containsKey(real);
        };
        Set<Path> malformed = ConcurrentHashMap.newKeySet();
        List<Dependency> found = ecosystem.dependencies(new Installation(
                given.root(), given.paths(), given.home(), given.variables(), mayRead, malformed::add));
        return new Listing(found, malformed, given.paths().hashCode(), stamps);
    }
}
