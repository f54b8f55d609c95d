package dev.cairn.server.cli;

import dev.cairn.api.ErrorCode;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Track;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the cues that `cairn read` exports. */
final class SubtitleExport {
    private SubtitleExport() {}

    /** @param wanted a track's name, number or language; null for the best */
    static List<Track.Cue> cues(ReadResult read, @Nullable String wanted, Consumer<String> notes) {
        List<Track> tracks = read.tracks();
        if (tracks == null) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "%s is no video or recording, so it has no transcript to export. Give the path of one, or leave --format out.",
                    read.path());
        }
        if (tracks.isEmpty()) {
            throw ErrorCode.NOT_FOUND.failure(
                    "%s has no speech or subtitles, only what is on its screen. Leave --format out to read that; `cairn status` with its path shows its stages.",
                    read.path());
        }
        Track track = wanted == null
                ? tracks.get(0)
                : find(tracks, wanted)
                        .orElseThrow(() -> ErrorCode.NOT_FOUND.failure(
                                "%s has no track `%s`. Give --track one of these: %s.",
                                read.path(), wanted, describe(tracks)));
        if (track.cues().isEmpty()) {
            throw ErrorCode.NOT_FOUND.failure(
                    "Nothing is said in that part of %s, according to %s. Widen --from-s and --to-s.",
                    read.path(), describe(List.of(track)));
        }
        if (wanted == null && tracks.size() > 1) {
            notes.accept("Exported %s. --track chooses another: %s."
                    .formatted(describe(List.of(track)), describe(tracks.subList(1, tracks.size()))));
        }
        return track.cues();
    }

    /** A subtitle file has no place to say that it is not whole. */
    static List<String> gaps(Map<String, String> stages) {
        return Stream.of("speech", "subtitles")
                .filter(stage -> !stages.getOrDefault(stage, "done").equals("done"))
                .map(stage ->
                        "The file's stage `%s` is %s, so lines may be missing. `cairn status` with its path says more."
                                .formatted(stage, stages.get(stage)))
                .toList();
    }

    private static Optional<Track> find(List<Track> tracks, String wanted) {
        String tag = wanted.toLowerCase(Locale.ROOT).replace('_', '-');
        List<Predicate<Track>> readings = List.of(
                track -> track.name().equalsIgnoreCase(wanted) || track.name().equals("track " + wanted),
                track -> tag.equalsIgnoreCase(track.language()),
                track -> track.language() != null && track.language().startsWith(tag + "-"));
        return readings.stream()
                .flatMap(reading -> tracks.stream().filter(reading))
                .findFirst();
    }

    private static String describe(List<Track> tracks) {
        return tracks.stream()
                .map(track -> track.name() + (track.language() == null ? "" : " (" + track.language() + ")"))
                .collect(Collectors.joining(", "));
    }
}
