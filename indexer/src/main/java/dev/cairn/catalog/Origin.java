package dev.cairn.catalog;

import dev.cairn.core.Database;

/**
 * What a catalog was copied from.
 *
 * @param position where the other catalog stood; {@link Position#NOWHERE} if there was none
 */
record Origin(Position position, IdMask mask) {
    static Origin read(Database database) {
        String counter = "SELECT value FROM counters WHERE name = ?";
        return new Origin(
                new Position(database.number(counter, "origin"), database.number(counter, "origin sequence")),
                new IdMask((int) database.number(counter, "id mask")));
    }

    void write(Database database) {
        database.update(
                "REPLACE INTO counters VALUES ('origin', ?), ('origin sequence', ?), ('id mask', ?)",
                position.catalog(),
                position.sequence(),
                mask.bits());
    }

    /** Whether a projection has followed only changes that both catalogs have. */
    boolean includes(Position applied) {
        return position.catalog() != 0
                && applied.catalog() == position.catalog()
                && applied.sequence() <= position.sequence();
    }
}
