package dev.cairn.projection.entities;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Position;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Database;
import dev.cairn.core.WriteGate;
import dev.cairn.projection.FileProjection;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** One folder's entities and their relations. It may lag the catalog, so readers skip chunks that are gone. Thread-safe. */
public final class EntityStore extends FileProjection {
    private static final int FILES_PER_COMMIT = 500;
    private static final int MAX_ENTITIES_FOLLOWED = 20;

    /** An entity with more mentions is too common to relate two passages. */
    private static final int MAX_MENTIONS = 8;

    private final EntityFile file;

    /** Opens nothing yet. */
    public EntityStore(Path stores, Catalog catalog, WriteGate gate) {
        super(catalog);
        this.file = new EntityFile(stores, gate);
    }

    /** Rises whenever a model adds something; costs nothing. */
    public long version() {
        return file.state().version();
    }

    @Override
    public String name() {
        return "entities";
    }

    /** Starts again if the file turns out to be damaged. */
    @Override
    public synchronized void step(Cancellation cancellation) {
        try {
            super.step(cancellation);
        } catch (CairnException e) {
            if (!Database.isCorruption(e) || verify().isEmpty()) {
                throw e;
            }
            file.delete();
            super.step(cancellation);
        }
    }

    /** The entities that some passages mention, most important first. */
    public List<Long> in(Collection<Long> chunks) {
        return chunks.stream()
                .flatMap(chunk -> mentionsIn(chunk).stream())
                .sorted(Comparator.comparingDouble(EntityMention::importance).reversed())
                .map(EntityMention::entity)
                .distinct()
                .toList();
    }

    public Optional<StoredEntity> entity(long id) {
        return Optional.of(mentionsOf(id, Integer.MAX_VALUE))
                .filter(all -> !all.isEmpty())
                .map(EntityMention::merge);
    }

    /** In either direction, surest first. */
    public List<StoredRelation> relationsOf(long entity) {
        return file.read(database -> database.list("""
                SELECT source, target, type, description, max(confidence) FROM live_relations
                WHERE source = ?1 OR target = ?1 GROUP BY source, target, type ORDER BY 5 DESC, 1, 2, 3""", EntityStore::relation, entity));
    }

    public List<Long> relatedTo(long entity) {
        return relationsOf(entity).stream()
                .map(relation -> relation.from() == entity ? relation.to() : relation.from())
                .toList();
    }

    /** The passages that share an uncommon entity with this one, or speak of a related one, each with a closeness up to 1. */
    public Map<Long, Double> passagesNear(long chunk) {
        Map<Long, Double> near = new LinkedHashMap<>();
        for (EntityMention own :
                mentionsIn(chunk).stream().limit(MAX_ENTITIES_FOLLOWED).toList()) {
            // Two sections that are both headed "Usage" have nothing in common.
            addPassages(near, own.entity(), 1, other -> other.chunk() != chunk && !(own.heading() && other.heading()));
            relatedTo(own.entity()).stream()
                    .limit(3)
                    .forEach(related -> addPassages(near, related, 0.5, other -> other.chunk() != chunk));
        }
        return near;
    }

    @Override
    public List<String> verify() {
        try {
            boolean sound = file.read(database -> database.list("PRAGMA quick_check(1)", row -> row.getString(1)))
                    .equals(List.of("ok"));
            return sound ? List.of() : List.of("The file of entities is damaged.");
        } catch (CairnException e) {
            return List.of(e.getMessage());
        }
    }

    /** Forgets what follows from the catalog, and which passages a model failed on. Its answers stay unless the file is damaged. */
    @Override
    public synchronized void reset() {
        if (verify().isEmpty()) {
            file.write(
                    database -> database.script(
                            "DELETE FROM answers WHERE failure IS NOT NULL; UPDATE state SET catalog = 0, version = version + 1"));
        } else {
            file.delete();
        }
    }

    /** The copy has only what is about today's passages. */
    @Override
    public void copyTo(Path stores) {
        Path target = stores.resolve(EntityTables.FILE_NAME);
        file.copyTo(target);
        try (Database copy = new Database(target)) {
            copy.script("DELETE FROM purposes");
            EntityTables.deleteUnusedAnswers(copy);
            copy.vacuum();
        }
    }

    @Override
    public void releaseMemory() {
        file.releaseMemory();
    }

    @Override
    public void close() {
        file.close();
    }

    EntityFile file() {
        return file;
    }

    Catalog catalog() {
        return catalog;
    }

    @Override
    protected Position applied() {
        return file.state().position();
    }

    @Override
    protected void apply(CatalogReader snapshot, CatalogReader.Changes changes, Cancellation cancellation) {
        if (changes.fromScratch()) {
            file.write(database -> database.script(EntityTables.FORGET_CATALOG));
        }
        List<StoredFile> files = changes.files();
        for (int first = 0; first == 0 || first < files.size(); first += FILES_PER_COMMIT) {
            cancellation.check();
            int end = Math.min(files.size(), first + FILES_PER_COMMIT);
            List<StoredFile> batch = files.subList(first, end);
            Position at = snapshot.position();
            long sequence =
                    end == files.size() ? at.sequence() : files.get(end - 1).sequence();
            file.write(database -> {
                batch.forEach(changed -> DocumentFollower.apply(database, snapshot, changed));
                database.update("UPDATE state SET catalog = ?, sequence = ?", at.catalog(), sequence);
            });
        }
    }

    private void addPassages(Map<Long, Double> near, long entity, double weight, Predicate<EntityMention> wanted) {
        List<EntityMention> all = mentionsOf(entity, MAX_MENTIONS + 1);
        if (all.size() <= MAX_MENTIONS) {
            double share = weight / Math.sqrt(Math.max(1, all.size() - 1));
            all.stream()
                    .filter(wanted)
                    .forEach(other -> near.merge(other.chunk(), share * other.importance(), Math::max));
        }
    }

    private List<EntityMention> mentionsIn(long chunk) {
        return file.read(database -> database.list(
                EntityMention.SELECT + "WHERE chunk = ? ORDER BY importance DESC, name", EntityMention::read, chunk));
    }

    private List<EntityMention> mentionsOf(long entity, int limit) {
        return file.read(database ->
                database.list(EntityMention.SELECT + "WHERE entity = ? LIMIT ?", EntityMention::read, entity, limit));
    }

    private static StoredRelation relation(ResultSet row) throws SQLException {
        return new StoredRelation(row.getLong(1), row.getLong(2), row.getString(3), row.getString(4), row.getDouble(5));
    }
}
