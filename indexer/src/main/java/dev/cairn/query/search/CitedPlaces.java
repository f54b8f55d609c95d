package dev.cairn.query.search;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multimaps;
import dev.cairn.api.ContentKind;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.query.Places;
import dev.cairn.query.cite.WrittenPath;
import dev.cairn.query.report.Location;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds in one folder the files and frames that a report gives, though it may have been written on another machine. */
final class CitedPlaces {
    private static final int MOST_LOCATIONS = 400;
    private static final int MOST_FRAMES = 24;
    /** How fast a frame's worth falls with each one of the folder's that lies inside it. */
    private static final double DECAY = 0.7;
    /** Lines drift between versions, so one counts less without its function's name. */
    private static final double LINE_ALONE = 0.5;

    private static final int MOST_NAMESAKES = 8;
    /** Of files with one name, so many are searched for a frame's function. */
    private static final int MOST_SEARCHED = 30;

    private final Path root;
    private final CatalogReader catalog;
    private final FileTable table;
    private final Hints hints;

    CitedPlaces(SearchScope folder, Hints hints) {
        this.root = folder.scope().root();
        this.catalog = folder.scope().catalog();
        this.table = folder.files();
        this.hints = hints;
    }

    void addPaths(List<Location> paths) {
        for (Location path : Iterables.limit(paths, MOST_LOCATIONS)) {
            List<StoredFile> files = filesAt(path);
            for (StoredFile file : files) {
                hints.addToFile(file.id(), Signal.FILE_CITED, 1.0 / files.size());
                if (path.line() > 0) {
                    Places.innermost(catalog.chunks(file.id()), path.line())
                            .ifPresent(chunk -> hints.addToChunk(chunk.id(), Signal.LINE_CITED, 1.0 / files.size()));
                }
            }
        }
    }

    /**
     * @param frames innermost first
     * @param bareness 1 if the report has no prose at all
     */
    void addFrames(List<Location> frames, double bareness) {
        int depth = 0;
        for (int i = 0; i < Math.min(frames.size(), MOST_LOCATIONS) && depth < MOST_FRAMES; i++) {
            Location frame = frames.get(i);
            List<StoredFile> files = filesAt(frame);
            for (StoredFile file : files) {
                Optional<Chunk> function = functionOf(frame, file);
                double worth = Math.pow(1.0 + depth, -DECAY)
                        / files.size()
                        * (function.isPresent() || frame.names().isEmpty() ? 1 : LINE_ALONE);
                function.or(() -> Places.innermost(catalog.chunks(file.id()), frame.line()))
                        .ifPresent(chunk -> {
                            hints.addToChunk(chunk.id(), Signal.FRAME, worth);
                            hints.addToChunk(chunk.id(), Signal.FRAME_ALONE, bareness * worth);
                        });
            }
            depth += files.isEmpty() ? 0 : 1;
        }
    }

    /** Those that fit a location best; none if many do. */
    private List<StoredFile> filesAt(Location location) {
        ListMultimap<Integer, StoredFile> byFit = MultimapBuilder.treeKeys(Comparator.<Integer>reverseOrder())
                .arrayListValues()
                .build();
        List<FileTraits> namesakes =
                table.withStem(RelativePaths.stem(location.path().name()));
        for (FileTraits traits : namesakes) {
            int fit = fit(location, traits.file(), namesakes.size() <= MOST_SEARCHED);
            if (fit > 0) {
                byFit.put(fit, traits.file());
            }
        }
        List<StoredFile> best = Iterables.getFirst(Multimaps.asMap(byFit).values(), List.of());
        return best.size() <= MOST_NAMESAKES ? best : List.of();
    }

    /** 0 if it is another file. A shared name alone is too little, unless the file also has the frame's function. */
    private int fit(Location location, StoredFile file, boolean isRareName) {
        WrittenPath written = location.path();
        boolean isCompiled = !file.path().endsWith(written.name());
        if (isCompiled && !(written.name().endsWith("js") && file.kind() == ContentKind.CODE && location.line() != 0)) {
            return 0;
        }
        String parent = RelativePaths.parent(file.path());
        if (!isRareName && (written.segments().size() < 2 || !parent.endsWith(written.fromEnd(1)))) {
            return 0;
        }
        String path = parent + "/" + written.name();
        if (written.isOfAnotherLibrary(WrittenPath.of(root + "/" + path))) {
            return 0;
        }
        int shared = written.sharedEnding(WrittenPath.of(path));
        boolean hasFunction =
                !location.names().isEmpty() && functionOf(location, file).isPresent();
        boolean isWhole = !isCompiled
                && (shared == written.segments().size()
                        || (parent.isEmpty() && location.names().isEmpty()));
        return shared > 1 || isWhole || hasFunction ? 4 * shared + (hasFunction ? 2 : 0) + (isCompiled ? 0 : 1) : 0;
    }

    /** Of the passages that the frame names, the nearest to its line. */
    private Optional<Chunk> functionOf(Location frame, StoredFile file) {
        return catalog.chunks(file.id()).stream()
                .filter(chunk -> frame.names().contains(chunk.passage().name())
                        && !chunk.passage().isType()
                        && !chunk.passage().isValue())
                .min(Comparator.comparingInt(chunk -> Math.max(
                        0,
                        Math.max(
                                chunk.passage().startLine() - frame.line(),
                                frame.line() - chunk.passage().endLine()))));
    }
}
