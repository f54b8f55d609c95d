package dev.cairn.query.search;

import com.google.common.collect.Comparators;
import com.google.common.collect.Sets;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Texts;
import dev.cairn.projection.words.Terms;
import dev.cairn.query.report.Filler;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Leads from a message that a query repeats, in any language, to the code that shows it by its key. */
final class MessageUses {
    private static final int FILES = 3;
    private static final int PASSAGES = 3;
    private static final int LEAST_WORDS = 3;
    private static final double LEAST_SHARE = 0.7;
    /** A key that more passages might hold is too common a word. */
    private static final int MOST_CHECKED = 200;

    private static final int MOST_LINE_CHARS = 500;
    private static final Pattern ENTRY =
            Pattern.compile("\\s*(?:<(?:string|data) name=)?[\"']?([A-Za-z][\\w.-]{3,80}+)[\"']?\\s*(?:=>|[:=>])(.+)");

    private final SearchScope folder;
    private final CatalogReader catalog;
    private final Map<Integer, FileTraits> allowed;
    private final Set<String> asked;

    /** @param asked the query's terms */
    MessageUses(SearchFilter filter, Set<String> asked) {
        this.folder = filter.folder;
        this.catalog = folder.scope().catalog();
        this.allowed = filter.allowed;
        this.asked = asked;
    }

    void add(Matches matches, Hints hints) {
        Map<String, Double> keys = new TreeMap<>();

        // The request's filters are for the code, wherever the messages lie.
        folder.files().messageFiles().stream()
                .filter(file -> matches.file(file.id()).bestChunk() > 0)
                .collect(Comparators.least(
                        FILES,
                        Comparator.<StoredFile>comparingDouble(
                                        file -> -matches.file(file.id()).bestChunk())
                                .thenComparing(StoredFile::path)))
                .stream()
                .flatMap(file -> bestIn(file.id(), matches).stream())
                .flatMap(chunk -> textOf(chunk).lines())
                .forEach(line -> addKey(line, keys));
        keys.forEach((key, share) -> {
            List<Chunk> users = usersOf(key);
            users.forEach(chunk -> hints.addToChunk(chunk.id(), Signal.SHOWS_MESSAGE, share / Math.sqrt(users.size())));
        });
    }

    private List<Chunk> bestIn(int fileId, Matches matches) {
        return catalog.chunks(fileId).stream()
                .filter(chunk -> matches.words(chunk.id()).score() > 0)
                .collect(Comparators.least(
                        PASSAGES,
                        Comparator.comparingDouble(
                                chunk -> -matches.words(chunk.id()).score())));
    }

    /** If the query has most of the entry's message. A long message is better evidence. */
    private void addKey(String line, Map<String, Double> keys) {
        Matcher entry = ENTRY.matcher(Texts.head(line, MOST_LINE_CHARS));
        if (entry.matches()) {
            List<String> words = Terms.parts(entry.group(2)).stream()
                    .filter(Filler::isSubject)
                    .map(Terms::stem)
                    .distinct()
                    .toList();
            long shared = words.stream().filter(asked::contains).count();
            if (shared >= LEAST_WORDS && shared >= LEAST_SHARE * words.size()) {
                keys.merge(entry.group(1), Math.min(1, 0.25 * shared) * shared / words.size(), Math::max);
            }
        }
    }

    private List<Chunk> usersOf(String key) {
        Set<Long> holding = folder.words().search(search -> {
            Set<Long> ids = null;
            for (String term : Terms.of(key)) {
                Set<Long> with = search.chunksWith(term, this::mayShow);
                ids = ids == null ? with : Sets.intersection(ids, with).immutableCopy();
            }
            return ids == null || ids.size() > MOST_CHECKED ? Set.of() : ids;
        });
        return holding.stream()
                .flatMap(id -> catalog.chunk(id).stream())
                .filter(chunk -> textOf(chunk).contains(key))
                .toList();
    }

    private boolean mayShow(int fileId) {
        FileTraits traits = allowed.get(fileId);
        return traits != null && traits.isMainline() && !traits.messages();
    }

    private String textOf(Chunk chunk) {
        return catalog.lines(chunk.fileId())
                .slice(chunk.passage().startLine(), chunk.passage().endLine());
    }
}
