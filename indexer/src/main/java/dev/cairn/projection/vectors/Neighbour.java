package dev.cairn.projection.vectors;

/** A chunk whose vector is near a query's. The chunk may have changed or gone since it was embedded. */
public record Neighbour(long chunkId, float cosine) {}
