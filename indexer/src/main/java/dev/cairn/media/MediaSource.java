package dev.cairn.media;

import dev.cairn.core.Hashes;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.format.transcript.LanguageTags;
import dev.cairn.format.transcript.Transcript;
import dev.cairn.format.transcript.TranscriptContent;
import dev.cairn.media.plan.Timestamps;
import dev.cairn.media.segments.Summaries;
import dev.cairn.media.store.Asset;
import dev.cairn.media.store.Segment;
import dev.cairn.media.store.StoredEvidence;
import dev.cairn.media.store.VideoStore;
import dev.cairn.source.Item;
import dev.cairn.source.Source;
import dev.cairn.source.disk.DiskSource;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** One item for each video or recording, on the disk or missing from it. Its content is the transcript as it stands. */
public final class MediaSource implements Source {
    private static final Transcript UNKNOWN = new Transcript("", 0, List.of());

    private final VideoLibrary library;
    private final DiskSource disk;

    public MediaSource(VideoLibrary library, DiskSource disk) {
        this.library = library;
        this.disk = disk;
    }

    /** Also tells the library what is on the disk, which gives it its work. */
    @Override
    public List<Item> list(String within) {
        List<String> onDisk = disk.list(within).stream()
                .filter(item -> item.content() instanceof Item.Bytes && library.isMedia(item.path()))
                .map(Item::path)
                .toList();
        library.scanned(within, onDisk, disk::excludes);
        return library.contents().map(VideoLibrary.Contents::store).stream()
                .flatMap(store -> store.read(() -> store.assets().all()).stream()
                        .filter(asset -> RelativePaths.isWithin(asset.path(), within))
                        .map(asset -> itemOf(store, asset)))
                .toList();
    }

    @Override
    public Optional<Item> item(String path) {
        return library.contents()
                .filter(contents -> library.isMedia(path))
                .map(VideoLibrary.Contents::store)
                .flatMap(store -> store.read(() -> store.assets().at(path))
                        .map(asset -> quotesExcludedSubtitles(asset) ? outdated(asset) : itemOf(store, asset)));
    }

    /** A listing drops such cues, but the rule may be newer than the last one. */
    private boolean quotesExcludedSubtitles(Asset asset) {
        return asset.sidecars().keySet().stream()
                .anyMatch(name ->
                        disk.excludes(Path.of(asset.path()).resolveSibling(name).toString()));
    }

    private static Item outdated(Asset asset) {
        return new Item(asset.path(), 0, 0, false, (TranscriptContent) limit -> UNKNOWN.write());
    }

    /** The evidence says nothing of a file that has been written to since it was recorded. */
    private Item itemOf(VideoStore store, Asset asset) {
        Optional<Asset.Stamp> now = library.files().stamp(asset.path());
        if (now.isPresent() && !now.get().equals(asset.stamp())) {
            return outdated(asset);
        }
        long stamp = Hashes.key(identity(asset) + " " + asset.id() + " " + asset.revision()) | 1;
        return new Item(asset.path(), stamp, 0, now.isEmpty(), (TranscriptContent) limit -> store.read(
                        () -> store.assets()
                                .byId(asset.id())
                                .map(current -> transcriptOf(store, current))
                                .orElse(UNKNOWN))
                .write());
    }

    private static String identity(Asset asset) {
        return Objects.requireNonNullElse(asset.fingerprint(), asset.stamp().toString());
    }

    private static Transcript transcriptOf(VideoStore store, Asset asset) {
        return new Transcript(
                identity(asset),
                asset.duration(),
                store.segments().texts(asset.id()).stream()
                        .flatMap(segment -> store.observations().behind(segment.id()).stream()
                                .max(Comparator.comparingDouble(one ->
                                        Objects.requireNonNullElse(one.seen().confidence(), 0.0)))
                                .map(best -> cueOf(segment, best, asset.duration()))
                                .stream())
                        .toList());
    }

    private static Transcript.Cue cueOf(Segment segment, StoredEvidence best, double duration) {
        // The indexer masks only the cues' texts.
        String speaker = best.seen().detail().speaker();
        String language = best.seen().detail().language();
        return new Transcript.Cue(
                segment.type(),
                segment.value(),
                Math.min(duration, Timestamps.rounded(segment.start())),
                Math.min(duration, Timestamps.rounded(segment.end())),
                segment.confidence(),
                best.seen().confidence(),
                best.provider(),
                best.model(),
                segment.summary()
                        .substring(
                                Summaries.lead(segment.type(), segment.value()).length()),
                speaker == null ? null : Secrets.mask("", speaker),
                language == null ? null : LanguageTags.normalise(language));
    }
}
