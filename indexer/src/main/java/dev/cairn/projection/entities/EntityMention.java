package dev.cairn.projection.entities;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;

/**
 * One passage's mention of an entity.
 *
 * @param heading whether it is the passage's heading
 */
record EntityMention(
        long entity, long chunk, String name, String category, String description, double importance, boolean heading) {
    static final String SELECT =
            "SELECT entity, chunk, name, category, description, importance, heading FROM mentions ";

    static EntityMention read(ResultSet row) throws SQLException {
        return new EntityMention(
                row.getLong(1),
                row.getLong(2),
                row.getString(3),
                row.getString(4),
                row.getString(5),
                row.getDouble(6),
                row.getBoolean(7));
    }

    /** Name, category and description come from the most important mention that has a description. */
    static StoredEntity merge(List<EntityMention> mentions) {
        List<EntityMention> ranked = mentions.stream()
                .sorted(Comparator.comparingDouble(EntityMention::importance)
                        .reversed()
                        .thenComparing(EntityMention::name)
                        .thenComparingLong(EntityMention::chunk))
                .toList();
        EntityMention best = ranked.stream()
                .filter(mention -> !mention.description().isEmpty())
                .findFirst()
                .orElse(ranked.get(0));
        return new StoredEntity(
                best.entity(),
                best.name(),
                best.category(),
                best.description(),
                ranked.get(0).importance(),
                ranked.stream().map(EntityMention::chunk).distinct().toList());
    }
}
