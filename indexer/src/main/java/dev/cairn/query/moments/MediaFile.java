package dev.cairn.query.moments;

import com.google.common.base.Suppliers;
import dev.cairn.api.MomentsResult;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.format.transcript.Transcript;
import dev.cairn.media.segments.Summaries;
import dev.cairn.media.store.Segment;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A video or recording in one snapshot. Its transcript is decoded when it is first needed. */
final class MediaFile {
    private final CatalogReader catalog;
    private final StoredFile file;
    private final Supplier<Transcript> transcript;

    MediaFile(CatalogReader catalog, StoredFile file) {
        this.catalog = catalog;
        this.file = file;
        this.transcript = Suppliers.memoize(() -> Transcript.read(catalog.facts(file.id())));
    }

    String path() {
        return file.path();
    }

    boolean missing() {
        return file.missing();
    }

    /** 0 until its analysis has begun. */
    double duration() {
        return transcript.get().durationS();
    }

    Stream<String> speakers() {
        return transcript.get().cues().stream().flatMap(cue -> Stream.ofNullable(cue.speaker()));
    }

    /** A match that satisfies nothing yet for each of these chunks that the filter allows, by its id. */
    Map<Long, Match> matches(Set<Long> chunkIds, int wants, MomentFilter filter) {
        Map<Long, Match> matches = new LinkedHashMap<>();
        Lines text = catalog.lines(file.id());
        for (Chunk chunk : catalog.chunks(file.id())) {
            if (chunkIds.contains(chunk.id())) {
                Transcript.Cue cue = transcript.get().cues().get(chunk.ordinal());
                if (filter.allows(cue.type())
                        && filter.overlaps(cue.startS(), cue.endS())
                        && filter.allowsSpeaker(cue.speaker())) {
                    matches.put(chunk.id(), match(cue, text.line(chunk.passage().startLine()), wants));
                }
            }
        }
        return matches;
    }

    private Match match(Transcript.Cue cue, String text, int wants) {
        String summary = Summaries.lead(cue.type(), text) + cue.meanwhile();
        return new Match(
                this,
                new Segment(0, 0, cue.type(), text, cue.startS(), cue.endS(), cue.confidence(), 1, summary),
                wants,
                () -> List.of(new MomentsResult.Evidence(
                        cue.type(),
                        text,
                        cue.startS(),
                        cue.endS(),
                        cue.bestConfidence(),
                        cue.provider(),
                        cue.model(),
                        cue.speaker())));
    }
}
