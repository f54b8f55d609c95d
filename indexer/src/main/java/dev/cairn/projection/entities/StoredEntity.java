package dev.cairn.projection.entities;

import java.util.List;

/**
 * All mentions of one name, merged.
 *
 * @param description "" unless a model gave one
 * @param passages the ids of the chunks that mention it, those that are most about it first
 */
public record StoredEntity(
        long id, String name, String category, String description, double importance, List<Long> passages) {}
