package dev.cairn.media.store;

/** A frame's unit vector, which stands for the picture from its start to its end. */
@SuppressWarnings("ArrayRecordComponent")
public record StoredFrame(long asset, double start, double end, float[] vector, String provider) {}
