package dev.cairn.server.export;

/**
 * One moment on the timeline.
 *
 * @param cut the moment and its handles, in the source's frames
 * @param placed in the timeline's frames
 * @param moment where the marker goes, in the source's frames
 */
record Clip(Source source, Span cut, Span placed, Span moment, Marker marker) {}
