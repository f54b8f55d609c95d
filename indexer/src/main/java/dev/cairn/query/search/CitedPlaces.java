package dev.cairn.query.search;

import com.google.common.base.Splitter;
import dev.cairn.api.ContentKind;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import dev.cairn.query.report.Location;
import dev.cairn.query.Places;

/** Finds in one folder the files and frames that a report gives, though it may have been written on another machine. */
final class CitedPlaces {
    private static final int MOST_FRAMES = 60;
    /** How fast a frame's worth falls with each one of the folder's that lies inside it. */
    private static final double DECAY = 0.7;
    /** Lines drift between versions, so one counts less without its function's name. */
    private static final double LINE_ALONE = 0.6;

    private static final int MOST_NAMESAKES = 8;

    private final CatalogReader catalog;
    private final FileTable table;
    private final Hints hints;

    CitedPlaces(SearchScope folder, Hints hints) {
        this.catalog = folder.scope().catalog();
        this.table = folder.files();
        this.hints = hints;
    }

    void addPaths(List<Location> paths) {
        for (Location path : paths) {
            List<StoredFile> files = filesAt(path, false);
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
        for (int i = 0; i < frames.size() && depth < MOST_FRAMES; i++) {
            Location frame = frames.get(i);
            List<StoredFile> files = filesAt(frame, true);
            for (StoredFile file : files) {
                Optional<Chunk> function = functionOf(frame, file);
                double worth = Math.pow(1.0 + depth, -DECAY) / files.size() * (function.isPresent() ? 1 : LINE_ALONE);
                function.or(() -> Places.innermost(catalog.chunks(file.id()), frame.line())).ifPresent(chunk -> {
                    hints.addToChunk(chunk.id(), Signal.FRAME, worth);
                    hints.addToChunk(chunk.id(), Signal.FRAME_ALONE, bareness * worth);
                });
            }
            depth += files.isEmpty() ? 0 : 1;
        }
    }

    /** Those whose paths share the longest end with a location. A frame may be in a compiled file: `.js` for `.ts`. */
    private List<StoredFile> filesAt(Location location, boolean isFrame) {
        List<StoredFile> best = new ArrayList<>();
        int longest = 0;
        for (FileTraits traits : table.withStem(RelativePaths.stem(location.name()))) {
            StoredFile file = traits.file();
            boolean sameName = traits.lowerName().equalsIgnoreCase(location.name());
            if (!sameName && !(isFrame && location.name().endsWith("js") && file.kind() == ContentKind.CODE)) {
                continue;
            }
            List<String> own = Splitter.on('/').splitToList(file.path());
            int shared = 1 + sharedFolders(own, location.segments());
            boolean fits = shared > 1
                    || (location.segments().size() == 1 && sameName)
                    || (!location.isInstalled()
                            && ((sameName && own.size() == 1) || functionOf(location, file).isPresent()));
            int length = 2 * shared + (sameName ? 1 : 0);
            if (fits && length >= longest) {
                if (length > longest) {
                    best.clear();
                }
                longest = length;
                best.add(file);
            }
        }
        List<StoredFile> defining = isFrame && best.size() > 1 && best.size() <= MOST_NAMESAKES
                ? best.stream().filter(file -> functionOf(location, file).isPresent()).toList()
                : List.of();
        return !defining.isEmpty() ? defining : best.size() <= MOST_NAMESAKES ? best : List.of();
    }

    /** Of the passages that the frame names, the nearest to its line. */
    private Optional<Chunk> functionOf(Location frame, StoredFile file) {
        return catalog.chunks(file.id()).stream()
                .filter(chunk -> frame.names().contains(chunk.passage().name()) && !Kinds.isType(chunk.passage()) && !Kinds.isValue(chunk.passage()))
                .min(Comparator.comparingInt(chunk -> Math.max(
                        0, Math.max(chunk.passage().startLine() - frame.line(), frame.line() - chunk.passage().endLine()))));
    }

    private static int sharedFolders(List<String> one, List<String> other) {
        int shared = 0;
        while (shared + 1 < Math.min(one.size(), other.size())
                && one.get(one.size() - 2 - shared).equalsIgnoreCase(other.get(other.size() - 2 - shared))) {
            shared++;
        }
        return shared;
    }
}
