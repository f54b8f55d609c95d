package dev.cairn.folder.published;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;

/** The objects under one prefix. Failures are {@link CairnException}s, and {@link Object#toString} names the place. */
public interface ObjectStore extends AutoCloseable {
    /** Empty if there is no such object. */
    Optional<InputStream> get(String key);

    /** Readers see all of the object or none of it. */
    void put(String key, Path file);

    @Override
    void close();
}
