package dev.cairn.query.graph;

import dev.cairn.api.GraphResult;
import dev.cairn.api.LinkType;
import dev.cairn.api.Place;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Chunk;
import dev.cairn.core.Texts;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line of the project that calls into a dependency. */
public record LibraryCall(Chunk from, int line, Resolution resolution, Place to) {
    /** Finds them when a query asks. */
    @FunctionalInterface
    public interface Finder {
        Finder NONE = (scope, callers) -> List.of();

        /** Proven before guessed, then by line. None of {@code callers} is a continuation. */
        List<LibraryCall> from(FolderScope scope, List<Chunk> callers);
    }

    GraphResult.GraphEdge show(FolderScope scope, @Nullable Integer depth) {
        String text =
                Texts.abbreviate(scope.catalog().lines(from.fileId()).line(line).strip(), EdgeView.LINE_CHARS);
        return new GraphResult.GraphEdge(
                LinkType.CALLS, resolution, line, Places.of(scope, from), to, text, depth, null);
    }
}
