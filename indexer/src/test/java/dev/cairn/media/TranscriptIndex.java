package dev.cairn.media;

import dev.cairn.api.Cancellation;
import dev.cairn.api.Mode;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Reply;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.FileContent;
import dev.cairn.catalog.FileFingerprint;
import dev.cairn.core.Lines;
import dev.cairn.core.Workers;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.config.IndexingSettings;
import dev.cairn.core.config.Limits;
import dev.cairn.format.transcript.TranscriptFormat;
import dev.cairn.projection.vectors.FrameIndex;
import dev.cairn.projection.words.WordIndex;
import dev.cairn.query.FolderScope;
import dev.cairn.query.moments.Example;
import dev.cairn.query.moments.MediaTable;
import dev.cairn.query.moments.MomentScope;
import dev.cairn.query.moments.MomentSearch;
import dev.cairn.source.Item;
import dev.cairn.source.disk.DiskSource;
import dev.cairn.source.disk.RuleSources;
import dev.cairn.source.disk.Scanner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A real catalog and its projections, filled from a library whose steps the test takes itself. */
final class TranscriptIndex {
    private TranscriptIndex() {}

    static DiskSource disk(Path root, DataDirectory data) {
        ConfigFile config = ConfigFile.of(data);
        return new DiskSource(
                root,
                () -> new Scanner(
                        root,
                        IndexingSettings.of(config),
                        Limits.of(config),
                        Set.of(),
                        new RuleSources(),
                        Scanner.OuterRules.NONE),
                folder -> {},
                new Cancellation());
    }

    /** Searches the library as it is now; it does not scan. */
    static Reply<MomentsResult> search(MomentsRequest request, VideoLibrary library, Path root, DataDirectory data) {
        try (Catalog catalog = new Catalog(Files.createTempDirectory(data.home(), "catalog"), WriteGate.OPEN);
                Workers workers = new Workers(1);
                WordIndex words = new WordIndex(
                        Files.createTempDirectory(data.home(), "words"), catalog, workers, WriteGate.OPEN);
                FrameIndex frames = new FrameIndex(data.indexes().resolve("films"), library, data, WriteGate.OPEN)) {
            MediaSource source = new MediaSource(library, disk(root, data));
            for (String path :
                    library.pictures().map(Pictures::paths).orElse(Map.of()).values()) {
                put(source.item(path).orElseThrow(), catalog);
            }
            words.catchUp(new Cancellation());
            List<String> notes = new ArrayList<>();
            MomentsResult result = catalog.query(reader -> new MomentSearch(
                            request,
                            request.like() == null ? null : Example.of(request.like(), root::resolve),
                            new Cancellation(),
                            notes::add)
                    .run(List.of(new MomentScope(
                            new FolderScope(root, "", reader),
                            MediaTable.EMPTY.at(reader),
                            words,
                            () -> null,
                            library.pictures().orElse(null),
                            frames))));
            return new Reply<>(result, notes, false, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void put(Item item, Catalog catalog) throws IOException {
        TranscriptFormat format = new TranscriptFormat(path -> true);
        byte[] bytes = ((Item.Bytes) item.content()).read(Integer.MAX_VALUE);
        Lines text = new Lines(format.decode(bytes, problem -> {}, new Cancellation()));
        catalog.write(writer -> writer.put(
                new FileFingerprint(item.path(), "", item.stamp(), bytes.length, Mode.FULL, item.missing()),
                new FileContent(item.path(), text, format.extract(item.path(), text, bytes), true),
                null));
    }
}
