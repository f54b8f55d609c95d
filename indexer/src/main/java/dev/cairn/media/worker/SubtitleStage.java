package dev.cairn.media.worker;

import dev.cairn.api.CairnException;
import dev.cairn.media.decode.SubtitleReader;
import dev.cairn.media.plan.Batch;
import dev.cairn.media.plan.Provenance;
import dev.cairn.media.plan.ResumePoint;
import dev.cairn.media.plan.Task;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One batch of the subtitles stage: one sidecar file or embedded track, whose number the resume point carries. */
final class SubtitleStage {
    private static final String SAMPLING = "every cue";
    private static final String GARBLED =
            "Its subtitles (%s) are in neither Unicode nor Windows-1252, so some letters are wrong. Save them as UTF-8.";

    private static final String MALFORMED =
            "Its subtitles (%s) have cues whose times cannot be read, the first on line %d. Those were left out; correct them.";

    private SubtitleStage() {}

    static Batch next(Task task) {
        int source =
                task.from().carry().isEmpty() ? 0 : Integer.parseInt(task.from().carry());
        List<Integer> tracks = task.info().subtitleStreams();
        ResumePoint next = source + 1 < tracks.size() + task.sidecars().size()
                ? new ResumePoint(0, String.valueOf(source + 1))
                : null;
        if (source < tracks.size()) {
            int track = tracks.get(source);
            return read(
                    new Provenance("embedded", "track " + track, SAMPLING),
                    () -> SubtitleReader.embedded(Path.of(task.file()), track),
                    next);
        }
        Path sidecar = Path.of(task.sidecars().get(source - tracks.size()));
        return read(
                new Provenance("sidecar", sidecar.getFileName().toString(), SAMPLING),
                () -> SubtitleReader.sidecar(sidecar),
                next);
    }

    /** A source that cannot be read is reported, and the others are still read. */
    private static Batch read(Provenance source, Supplier<SubtitleReader.Cues> reader, @Nullable ResumePoint next) {
        try {
            SubtitleReader.Cues cues = reader.get();
            String warning = cues.garbled() ? GARBLED.formatted(source.model()) : null;
            if (cues.firstMalformed() > 0) {
                warning = MALFORMED.formatted(source.model(), cues.firstMalformed());
            }
            return new Batch(source, cues.all(), List.of(), next, warning);
        } catch (CairnException e) {
            String warning = "Its subtitles (%s) were left out. %s".formatted(source.model(), e.getMessage());
            return new Batch(source, List.of(), List.of(), next, warning);
        }
    }
}
