package dev.cairn.api;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of read_chunk, as the file is now.
 *
 * @param totalLines of the whole file
 * @param extracted true if the lines are those of a document's extracted text, or of a transcript
 * @param missing for a transcript, whether its file is gone from the disk
 * @param citedLine the one line that was cited, if this is what is around it
 * @param namesakes the other definitions of a name, and its overloads
 * @param dependency as in {@link Place}
 * @param readable for a passage of HTML, what a reader sees of each line; it is no part of a JSON reply
 * @param spokenLanguage for a transcript, the one that was detected most
 * @param tracks for a transcript, its speech and each set of subtitles; the best account of what is said is first
 */
public record ReadResult(
        @Nullable String id,
        Path root,
        String path,
        int startLine,
        int endLine,
        int totalLines,
        String language,
        String text,
        @Nullable String symbol,
        @Nullable String kind,
        @Nullable Contract contract,
        @Nullable String heading,
        @Nullable Integer page,
        @Nullable Boolean extracted,
        @Nullable Double startS,
        @Nullable Double endS,
        @Nullable Boolean missing,
        @Nullable Integer citedLine,
        @Nullable List<ReadResult> namesakes,
        @Nullable String dependency,
        @Nullable List<Table> tables,
        @Nullable String readable,
        @Nullable String spokenLanguage,
        @Nullable List<Track> tracks)
        implements Citing {

    /** The kind of one whose path is the hash of a commit. */
    public static final String COMMIT = "commit";

    /** Itself without its namesakes, and then each of those. */
    public List<ReadResult> each() {
        return Stream.concat(
                        Stream.of(withNamesakes(List.of())),
                        Stream.ofNullable(namesakes).flatMap(List::stream))
                .toList();
    }

    public ReadResult withNamesakes(List<ReadResult> others) {
        return with(path, others, dependency);
    }

    /** The same lines and namesakes, in a file of a package. */
    public ReadResult inDependency(String label, String file) {
        return with(
                file,
                each().stream()
                        .skip(1)
                        .map(other -> other.inDependency(label, file))
                        .toList(),
                label);
    }

    private ReadResult with(String file, List<ReadResult> others, @Nullable String label) {
        return new ReadResult(
                id,
                root,
                file,
                startLine,
                endLine,
                totalLines,
                language,
                text,
                symbol,
                kind,
                contract,
                heading,
                page,
                extracted,
                startS,
                endS,
                missing,
                citedLine,
                others.isEmpty() ? null : others,
                label,
                tables,
                readable,
                spokenLanguage,
                tracks);
    }

    @Override
    public Stream<FileRef> cited() {
        return each().stream().map(read -> new FileRef(read.root, read.path));
    }
}
