package dev.cairn.projection.entities;

import dev.cairn.core.Database;
import java.util.List;

/** The layout of entities.db. {@code passages} and {@code named} follow the catalog; the rest is a model's work. */
final class EntityTables {
    static final String FILE_NAME = "entities.db";

    static final String SCHEMA = """
            CREATE TABLE IF NOT EXISTS state (
                id INTEGER PRIMARY KEY, catalog INTEGER NOT NULL, sequence INTEGER NOT NULL, version INTEGER NOT NULL);
            INSERT OR IGNORE INTO state VALUES (1, 0, 0, 0);
            CREATE TABLE IF NOT EXISTS passages (chunk INTEGER PRIMARY KEY, content INTEGER NOT NULL, language TEXT NOT NULL);
            CREATE INDEX IF NOT EXISTS passages_by_content ON passages (content);
            CREATE TABLE IF NOT EXISTS named (
                chunk INTEGER, entity INTEGER, name TEXT NOT NULL, category TEXT NOT NULL, importance REAL NOT NULL,
                heading INTEGER NOT NULL, PRIMARY KEY (chunk, entity)) WITHOUT ROWID;
            CREATE INDEX IF NOT EXISTS named_by_entity ON named (entity);
            CREATE TABLE IF NOT EXISTS answers (content INTEGER PRIMARY KEY, model TEXT NOT NULL, failure TEXT);
            CREATE TABLE IF NOT EXISTS extracted (
                content INTEGER, entity INTEGER, name TEXT NOT NULL, category TEXT NOT NULL, description TEXT NOT NULL,
                importance REAL NOT NULL, PRIMARY KEY (content, entity)) WITHOUT ROWID;
            CREATE INDEX IF NOT EXISTS extracted_by_entity ON extracted (entity);
            CREATE TABLE IF NOT EXISTS relations (
                source INTEGER, target INTEGER, type TEXT, content INTEGER, description TEXT NOT NULL,
                confidence REAL NOT NULL, PRIMARY KEY (source, target, type, content)) WITHOUT ROWID;
            CREATE INDEX IF NOT EXISTS relations_by_target ON relations (target);
            CREATE TABLE IF NOT EXISTS purposes (id INTEGER PRIMARY KEY, content INTEGER NOT NULL UNIQUE, purpose TEXT NOT NULL);
            CREATE VIEW IF NOT EXISTS mentions AS
                SELECT entity, chunk, name, category, '' AS description, importance, heading FROM named
                UNION ALL
                SELECT entity, chunk, name, category, description, importance, 0 FROM extracted JOIN passages USING (content);
            CREATE VIEW IF NOT EXISTS live_relations AS
                SELECT * FROM relations r WHERE EXISTS (SELECT 1 FROM passages p WHERE p.content = r.content);
            PRAGMA user_version = 1;
            """;

    static final String FORGET_CATALOG =
            "DELETE FROM passages; DELETE FROM named; UPDATE state SET catalog = 0, version = version + 1";

    /** Rows about text that no passage has any more. */
    static final String UNUSED = " WHERE content NOT IN (SELECT content FROM passages)";

    private EntityTables() {}

    static void deleteUnusedAnswers(Database database) {
        List.of("answers", "extracted", "relations").forEach(table -> database.update("DELETE FROM " + table + UNUSED));
    }
}
