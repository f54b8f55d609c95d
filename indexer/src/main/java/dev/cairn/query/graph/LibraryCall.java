package dev.cairn.query.graph;

/** A line of the project that calls into a dependency. */
public record LibraryCall(Chunk from, int line, Resolution resolution, Place to) {
    /** Finds them when a query asks. */
    @FunctionalInterface
    public interface Finder {
        Finder NONE = (scope, callers) -> List.of();

        /** Proven before guessed, then by line. None of {@code callers} is a continuation. */
        List<LibraryCall> from(FolderScope scope, List<Chunk> callers);
    }
}
