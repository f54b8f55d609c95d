package dev.cairn.projection.vectors;

/**
 * A chunk's vector.
 *
 * @param text the hash of the text that was embedded
 * @param vector as {@link ByteVectors} packs it
 */
@SuppressWarnings("ArrayRecordComponent")
record Row(long chunkId, long text, byte[] vector) {}
