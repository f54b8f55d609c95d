package dev.cairn.query.cite;

import com.google.common.base.CharMatcher;
import dev.cairn.api.ContentKind;
import dev.cairn.api.ErrorCode;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.DocumentNames;
import dev.cairn.core.Lines;
import dev.cairn.core.SheetRows;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds a file's chunks by page, heading or time. Each method throws if there is none. */
public record Sections(StoredFile file, List<Chunk> chunks) {
    private static final CharMatcher LETTERS = CharMatcher.forPredicate(Character::isLetterOrDigit);

    public Chunk page(int page) {
        int lastPage = 0;
        for (Chunk chunk : chunks) {
            if (chunk.passage().page() == page && page > 0) {
                return chunk;
            }
            lastPage = Math.max(lastPage, chunk.passage().page());
        }
        throw ErrorCode.INVALID_ARGUMENT.failure(
                lastPage == 0
                        ? "%s has no pages. Give `start_line` and `end_line`, or `heading`.".formatted(file.path())
                        : "%s has no text on %s; its last %s with text is %d."
                                .formatted(
                                        file.path(),
                                        DocumentNames.page(file.path(), page),
                                        DocumentNames.isSlides(file.path()) ? "slide" : "page",
                                        lastPage));
    }

    /** A heading may also be written as an anchor, or as a reply does: cut short, or with a summary after it. */
    public Chunk section(String heading) {
        String wanted = Texts.oneLine(heading.strip()).toLowerCase(Locale.ROOT);
        String bare = wanted.split(" — ", 2)[0];
        String anchor = LETTERS.retainFrom(wanted);
        return headed(path -> path.endsWith(" > " + wanted))
                .or(() -> headed(path -> path.endsWith(" > " + bare)))
                .or(() -> headed(path ->
                        bare.endsWith("…") && path.startsWith(" > " + bare.substring(0, bare.length() - 1))))
                .or(() -> headed(path -> !anchor.isEmpty()
                        && LETTERS.retainFrom(path.substring(path.lastIndexOf(" > ")))
                                .equals(anchor)))
                .orElseThrow(() -> ErrorCode.NOT_FOUND.failure(
                        "%s has no section or symbol `%s`. Ask expand_graph for its outline.",
                        file.path(), Texts.abbreviate(heading, 200)));
    }

    /** The lines that hold some rows. In a file that is text, they are the same. */
    public Part.Span rows(Part.Rows rows, Lines text) {
        if (!file.binary()) {
            return new Part.Span(rows.first(), rows.last());
        }
        List<Chunk> sheets = rows.sheet() == null ? chunks : List.of(section(rows.sheet()));
        return sheets.stream()
                .map(Chunk::passage)
                .filter(sheet -> !sheet.continuation())
                .map(sheet -> IntStream.rangeClosed(sheet.startLine(), sheet.extentEndLine())
                        .filter(line -> {
                            int number = SheetRows.number(text.line(line));
                            return number > 0 && rows.first() <= number && number <= rows.last();
                        })
                        .summaryStatistics())
                .filter(lines -> lines.getCount() > 0)
                .findFirst()
                .map(lines -> new Part.Span(lines.getMin(), lines.getMax()))
                .orElseThrow(() -> ErrorCode.NOT_FOUND.failure(
                        "%s has nothing in rows %d to %d%s. Give other rows, or a sheet's name as `heading`.",
                        file.path(), rows.first(), rows.last(), rows.sheet() == null ? "" : " of that sheet"));
    }

    public List<Chunk> during(Part.Time time) {
        if (file.kind() != ContentKind.MEDIA || time.fromS() < 0 || time.toS() < time.fromS()) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "`from_s` and `to_s` are seconds from the start of a video or recording: neither may be negative, nor `to_s` before `from_s`. For other files, give lines.");
        }
        List<Chunk> found = chunks.stream()
                .filter(chunk ->
                        chunk.passage().time() != null && chunk.passage().time().overlaps(time.fromS(), time.toS()))
                .toList();
        if (found.isEmpty()) {
            throw ErrorCode.NOT_FOUND.failure(
                    "Nothing is said or written in %s at that time. Widen `from_s` and `to_s`.", file.path());
        }
        return found;
    }

    private Optional<Chunk> headed(Predicate<String> isWanted) {
        return chunks.stream()
                .filter(chunk -> {
                    Passage passage = chunk.passage();
                    return passage.heading() != null
                            && !passage.continuation()
                            && isWanted.test(
                                    " > " + Texts.oneLine(passage.heading()).toLowerCase(Locale.ROOT));
                })
                .findFirst();
    }
}
