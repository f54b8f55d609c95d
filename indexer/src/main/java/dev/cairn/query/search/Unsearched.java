package dev.cairn.query.search;

import dev.cairn.api.Confidence;
import dev.cairn.api.ContentKind;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Texts;
import dev.cairn.query.FolderScope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** The files that one search does not find in the index: those that its filters leave out, and those never indexed. */
final class Unsearched {
    /** How much skipped text one literal search reads from the disk. */
    private static final long MAX_BYTES_READ = 64L << 20;

    private final SearchRequest request;
    private final List<SearchFilter> filters;
    private final Set<StoredFile> searched = new HashSet<>();
    private long bytesRead;

    Unsearched(SearchRequest request, List<SearchFilter> filters) {
        this.request = request;
        this.filters = filters;
    }

    /** The masked text of a large or minified file; "" if it is not wanted, or stays unsearched. */
    String read(FolderScope scope, StoredFile file, Predicate<String> isWanted) {
        Optional<String> text = bytesRead + file.bytes() > MAX_BYTES_READ
                ? Optional.empty()
                : scope.tree().skippedText(file, isWanted);
        if (text.isPresent()) {
            searched.add(file);
            bytesRead += file.bytes();
        }
        return text.orElse("");
    }

    /** A literal search claims to be complete, so it names the text that it left out even when it found some. */
    List<String> notes(SearchResult result) {
        boolean empty = result.confidence() == Confidence.NONE && request.offset() == 0;
        if (result.confidence() == Confidence.HIGH && result.total() == null) {
            return List.of();
        }
        List<String> notes = new ArrayList<>();
        List<String> unread = filters.stream()
                .flatMap(filter -> filter.unread(empty).stream().filter(file -> empty || filter.acceptsUnread(file)))
                .filter(file -> !searched.contains(file))
                .sorted(Comparator.comparing(file -> "binary".equals(file.reason())))
                .map(StoredFile::path)
                .toList();
        if (!unread.isEmpty()) {
            notes.add("Not searched: %s; index_status says why.".formatted(Texts.listing(unread)));
        }
        if (result.confidence() != Confidence.HIGH) {
            noteOnFilters().ifPresent(notes::add);
        }
        return notes;
    }

    private Optional<String> noteOnFilters() {
        if (filters.stream()
                .allMatch(filter -> filter.folder.files().byId.values().stream().noneMatch(Unsearched::hasText))) {
            return Optional.of("No file is indexed; index_status says why.");
        }
        List<String> given = SearchFilter.given(request);
        if (given.isEmpty()) {
            return Optional.empty();
        }
        long indexed = count(filter -> filter.folder.files().byId);
        long left = count(filter -> filter.allowed);
        return left == indexed
                ? Optional.empty()
                : Optional.of("The filters leave %s of the %d indexed files. Check %s."
                        .formatted(left == 0 ? "none" : left, indexed, String.join(", ", given)));
    }

    private long count(Function<SearchFilter, Map<Integer, FileTraits>> files) {
        return filters.stream()
                .flatMap(filter -> files.apply(filter).values().stream())
                .filter(Unsearched::hasText)
                .count();
    }

    /** Media without a transcript has a row, and nothing to search. */
    private static boolean hasText(FileTraits traits) {
        return traits.file().kind() != ContentKind.MEDIA || traits.file().chunks() > 0;
    }
}
