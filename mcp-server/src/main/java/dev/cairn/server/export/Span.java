package dev.cairn.server.export;

/** Frames, counted from the start of a file or of the timeline. */
record Span(long in, long length) {
    /** The first frame after it. */
    long out() {
        return in + length;
    }
}
