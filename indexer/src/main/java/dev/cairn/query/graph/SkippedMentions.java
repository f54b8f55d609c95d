package dev.cairn.query.graph;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.cairn.api.Cancellation;
import dev.cairn.api.GraphResult;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.projection.words.Terms;
import dev.cairn.query.FolderScope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds a name in minified and large files, which the word index does not hold. It keeps the hashes of each file's
 * words, so a file is read again only for a name that it has. Thread-safe.
 */
final class SkippedMentions {
    /** For one name, so many bytes are read for their words, and so many masked. */
    private static final long MAX_BYTES_READ = 16 << 20;

    private static final long MAX_BYTES_MASKED = 2 << 20;
    private static final int MAX_CACHED_WORDS = 4_000_000;
    private static final Set<String> NO_CODE = Set.of("map", "md", "txt", "log", "csv", "tsv");

    private record Version(int file, long stamp, long bytes) {}

    private final Cache<Version, int[]> words = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumWeight(MAX_CACHED_WORDS)
            .<Version, int[]>weigher((version, hashes) -> hashes.length + 20)
            .build();

    /** In path order. */
    List<GraphResult.Mention> of(String name, FolderScope scope, Cancellation cancellation) {
        int[] sought = hashesOf(name);
        List<GraphResult.Mention> found = new ArrayList<>();
        long read = 0;
        long masked = 0;
        for (StoredFile file : scope.catalog().unreadFiles(scope.within(), false)) {
            if (!file.isSkippedText() || NO_CODE.contains(RelativePaths.extension(file.path()))) {
                continue;
            }
            cancellation.check();
            Version version = new Version(file.id(), file.stamp(), file.bytes());
            // A stamp of 0 could hide a change.
            if ((file.stamp() == 0 || words.getIfPresent(version) == null) && read + file.bytes() <= MAX_BYTES_READ) {
                read += file.bytes();
                words.put(version, new int[0]);
                scope.tree().skippedText(file, text -> remember(version, text));
            }
            int[] held = words.getIfPresent(version);
            if (held != null
                    && masked + file.bytes() <= MAX_BYTES_MASKED
                    && Arrays.stream(sought).allMatch(hash -> Arrays.binarySearch(held, hash) >= 0)) {
                masked += file.bytes();
                scope.tree()
                        .skippedText(file, text -> SoughtName.indexIn(text, name, 0) >= 0)
                        .ifPresent(text -> addLines(name, new Lines(text), scope, file, found));
            }
        }
        return found;
    }

    private boolean remember(Version version, String text) {
        words.put(version, hashesOf(text));
        return false;
    }

    private static int[] hashesOf(String text) {
        IntStream.Builder hashes = IntStream.builder();
        Terms.forEachWord(text, word -> hashes.add(word.hashCode()));
        return hashes.build().sorted().distinct().toArray();
    }

    private static void addLines(
            String name, Lines lines, FolderScope scope, StoredFile file, List<GraphResult.Mention> found) {
        String text = lines.text();
        for (int at = SoughtName.indexIn(text, name, 0); at >= 0; ) {
            found.add(MentionQuery.show(scope, file, lines, at));
            int end = text.indexOf('\n', at);
            at = end < 0 ? -1 : SoughtName.indexIn(text, name, end);
        }
    }
}
