package dev.cairn.folder;

import dev.cairn.media.MediaSource;
import dev.cairn.projection.Projection;
import dev.cairn.projection.entities.EntityStore;
import dev.cairn.projection.graph.FolderGraph;
import dev.cairn.projection.ngrams.NgramIndex;
import dev.cairn.projection.words.WordIndex;
import dev.cairn.source.Source;
import dev.cairn.source.disk.DiskSource;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** What every folder of an engine is made of. A new source or projection is one more entry here. */
public record Components(
        List<BiFunction<FolderStores, DiskSource, Source>> sources,
        List<BiFunction<FolderStores, EngineServices, Projection>> projections) {

    /** The disk is always the last source, and each embedding model adds its vectors as the last projection. */
    public static final Components STANDARD = new Components(List.of(), List.of())
            .withSource((stores, disk) -> new MediaSource(stores.videos(), disk))
            .withProjection((stores, services) ->
                    new WordIndex(stores.folder(), stores.catalog(), services.workers(), services.gate()))
            .withProjection((stores, services) ->
                    new NgramIndex(stores.folder(), stores.catalog(), services.workers(), services.gate()))
            .withProjection((stores, services) -> new EntityStore(stores.folder(), stores.catalog(), services.gate()))
            .withProjection((stores, services) ->
                    new FolderGraph(stores.folder(), stores.catalog(), services.data(), services.gate()));

    /** Where two sources have one path, the earlier wins. */
    public Components withSource(BiFunction<FolderStores, DiskSource, Source> source) {
        return new Components(Stream.concat(sources.stream(), Stream.of(source)).toList(), projections);
    }

    /** It may use those before it. */
    public Components withProjection(BiFunction<FolderStores, EngineServices, Projection> projection) {
        return new Components(
                sources,
                Stream.concat(projections.stream(), Stream.of(projection)).toList());
    }
}
