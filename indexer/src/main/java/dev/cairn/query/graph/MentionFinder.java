package dev.cairn.query.graph;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.cairn.api.Cancellation;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Position;
import dev.cairn.catalog.StoredFile;
import dev.cairn.query.FolderScope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Finds the lines of one folder that hold a name which no edge explains, and remembers the last answers. Thread-safe. */
final class MentionFinder {
    /** Of the files that the word index offers for one name, so many are read, the likeliest first. */
    static final int MAX_FILES = 3_000;

    private static final int MAX_CACHED_SITES = 50_000;

    /** @param offset of the name in the file's text */
    record Site(StoredFile file, int line, int offset, int score) {
        static final Comparator<Site> LIKELIEST_FIRST = Comparator.comparingInt((Site site) -> -site.score())
                .thenComparing(site -> site.file().path())
                .thenComparingInt(Site::line);
    }

    /**
     * @param sites likeliest first, those outside the scope's sub-folder too
     * @param filesLeft how many files that may hold the name were not read
     */
    record Found(List<Site> sites, int filesLeft) {}

    private record Key(Position position, long graphVersion, String within, SoughtName name, Set<Long> targets) {}

    private record Scored(StoredFile file, int score) {}

    private final Cache<Key, Found> recent = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumWeight(MAX_CACHED_SITES)
            .<Key, Found>weigher(
                    (key, found) -> found.sites().size() + key.targets().size() + 20)
            .build();

    /** The files that may hold a name as code, in no order. */
    static List<StoredFile> candidates(String name, FolderScope scope) {
        return SoughtName.term(name).stream()
                .flatMap(term -> scope.terms().filesWith(term, scope.catalog()).stream())
                .flatMap(id -> scope.catalog().file(id).stream())
                .filter(Occurrences::mayHoldCode)
                .toList();
    }

    Found find(SoughtName name, Set<Long> targets, FolderScope scope, Cancellation cancellation) {
        Key key = new Key(scope.catalog().position(), scope.catalog().graphVersion(), scope.within(), name, targets);
        Found found = recent.getIfPresent(key);
        if (found == null) {
            found = search(name, targets, scope, cancellation);
            recent.put(key, found);
        }
        return found;
    }

    private static Found search(SoughtName name, Set<Long> targets, FolderScope scope, Cancellation cancellation) {
        CatalogReader catalog = scope.catalog();
        MentionRanker ranker = new MentionRanker(name, catalog);
        List<Scored> files = candidates(name.text(), scope).stream()
                .map(file -> new Scored(file, ranker.ofFile(file)))
                .sorted(Comparator.comparing(
                                (Scored each) -> !scope.contains(each.file().path()))
                        .thenComparingInt(each -> -each.score())
                        .thenComparing(each -> each.file().path()))
                .toList();
        Explanations explanations = new Explanations(name, targets, catalog);
        List<Site> sites = new ArrayList<>();
        for (Scored each : files.subList(0, Math.min(files.size(), MAX_FILES))) {
            cancellation.check();
            StoredFile file = each.file();
            List<Occurrences.Line> lines = Occurrences.of(name.text(), file, catalog).stream()
                    .filter(line -> !explanations.explain(file.id(), line))
                    .toList();
            if (lines.isEmpty()) {
                continue;
            }
            String text = catalog.lines(file.id()).text();
            int score = each.score() + ranker.ofText(file, text);
            for (Occurrences.Line line : lines) {
                sites.add(new Site(
                        file, line.number(), line.offset(), score + ranker.ofOccurrence(file, text, line.offset())));
            }
        }
        sites.sort(Site.LIKELIEST_FIRST);
        return new Found(List.copyOf(sites), Math.max(0, files.size() - MAX_FILES));
    }
}
