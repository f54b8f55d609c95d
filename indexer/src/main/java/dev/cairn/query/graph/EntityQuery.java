package dev.cairn.query.graph;

import dev.cairn.api.GraphResult;
import dev.cairn.api.Place;
import dev.cairn.catalog.Chunk;
import dev.cairn.projection.entities.EntityNames;
import dev.cairn.projection.entities.EntityStore;
import dev.cairn.projection.entities.StoredEntity;
import dev.cairn.projection.entities.StoredRelation;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The relation {@code entities} in one folder. Each entity is described only if it is shown. */
final class EntityQuery {
    private static final int MAX_PASSAGES = 5;
    private static final int MAX_RELATIONS = 20;

    private final FolderScope scope;
    private final EntityStore store;
    private final int depth;

    EntityQuery(FolderScope scope, EntityStore store, int depth) {
        this.scope = scope;
        this.store = store;
        this.depth = depth;
    }

    /** What a document speaks of, or what documents say of a symbol. */
    List<Supplier<GraphResult.Entity>> of(GraphTarget target) {
        Stream<Long> spokenOf = store.in(GraphTarget.ids(target.withMembers())).stream();
        Stream<Long> namesakes = target.chunks().stream()
                .map(Chunk::passage)
                .filter(passage -> passage.contract() != null)
                .flatMap(passage -> Stream.of(passage.symbol(), passage.name()))
                .map(EntityNames::id);
        return list(Stream.concat(spokenOf, namesakes).distinct().toList());
    }

    List<Supplier<GraphResult.Entity>> named(String name) {
        return list(List.of(EntityNames.id(name)));
    }

    /** The start is the first hop; each further one follows relations. */
    private List<Supplier<GraphResult.Entity>> list(List<Long> start) {
        Set<Long> seen = new LinkedHashSet<>(start);
        List<Long> frontier = start;
        for (int level = 2; level <= depth; level++) {
            frontier = frontier.stream()
                    .flatMap(id -> store.relatedTo(id).stream())
                    .sorted()
                    .filter(seen::add)
                    .toList();
        }
        return seen.stream()
                .flatMap(id -> store.entity(id).stream())
                .filter(entity -> passages(entity).findAny().isPresent())
                .<Supplier<GraphResult.Entity>>map(entity -> () -> describe(entity))
                .toList();
    }

    private GraphResult.Entity describe(StoredEntity entity) {
        List<GraphResult.EntityRelation> relations = store.relationsOf(entity.id()).stream()
                .flatMap(relation -> describe(relation).stream())
                .limit(MAX_RELATIONS)
                .toList();
        return new GraphResult.Entity(
                entity.name(),
                entity.category(),
                orNull(entity.description()),
                entity.importance(),
                relations,
                passages(entity).limit(MAX_PASSAGES).toList());
    }

    private Optional<GraphResult.EntityRelation> describe(StoredRelation relation) {
        return nameOf(relation.from())
                .flatMap(from -> nameOf(relation.to())
                        .map(to -> new GraphResult.EntityRelation(
                                from, relation.type(), to, orNull(relation.description()), relation.confidence())));
    }

    private Optional<String> nameOf(long id) {
        return store.entity(id)
                .filter(entity -> passages(entity).findAny().isPresent())
                .map(StoredEntity::name);
    }

    private Stream<Place> passages(StoredEntity entity) {
        return entity.passages().stream()
                .flatMap(id -> scope.catalog().chunk(id).stream())
                .map(chunk -> Places.of(scope, chunk))
                .filter(place -> scope.contains(place.path()));
    }

    private static @Nullable String orNull(String text) {
        return text.isEmpty() ? null : text;
    }
}
