package dev.cairn.link;

import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.StoredFile;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.facts.FactsReader;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What one round of linking has decoded, for all of its threads and for the round after it. Most rounds of a large
 * program need the same thousands of headers or core modules.
 */
final class DecodedFiles {
    private record FactsAt(long sequence) {}

    private record IdsAt(long sequence) {}

    private final Map<Object, Object> decoded = new ConcurrentHashMap<>();
    /** Weak, so that it never adds to the memory that linking needs. */
    private final WeakReference<Map<Object, Object>> earlier;

    DecodedFiles() {
        this(Map.of());
    }

    private DecodedFiles(Map<Object, Object> earlier) {
        this.earlier = new WeakReference<>(earlier);
    }

    /** What the next round does not ask for is dropped with it. */
    DecodedFiles nextRound() {
        return new DecodedFiles(decoded);
    }

    @Nullable
    Facts facts(StoredFile file, CatalogReader catalog) {
        return get(
                        new FactsAt(file.sequence()),
                        () -> Optional.ofNullable(FactsReader.read(file.path(), catalog.facts(file.id()))))
                .orElse(null);
    }

    long[] headIds(StoredFile file, CatalogReader catalog) {
        return get(new IdsAt(file.sequence()), () -> catalog.headIds(file));
    }

    @SuppressWarnings("unchecked")
    private <T> T get(Object key, Supplier<T> decoding) {
        return (T) decoded.computeIfAbsent(key, unused -> {
            Map<Object, Object> before = earlier.get();
            Object known = before == null ? null : before.get(key);
            return known == null ? decoding.get() : known;
        });
    }
}
