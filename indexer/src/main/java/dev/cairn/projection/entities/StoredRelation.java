package dev.cairn.projection.entities;

/** A typed relation between two entities, by their ids. */
public record StoredRelation(long from, long to, String type, String description, double confidence) {}
