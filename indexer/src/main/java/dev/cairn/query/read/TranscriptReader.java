package dev.cairn.query.read;

import dev.cairn.api.ErrorCode;
import dev.cairn.api.EvidenceType;
import dev.cairn.api.TimeRange;
import dev.cairn.api.Track;
import dev.cairn.core.Lines;
import dev.cairn.format.transcript.LanguageTags;
import dev.cairn.format.transcript.SpokenLanguage;
import dev.cairn.format.transcript.Transcript;
import dev.cairn.query.cite.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Reads lines of a transcript. Each line is the cue of the same number. */
final class TranscriptReader {
    /** Subtitles that cover less of the speech are forced ones, or signs. */
    private static final double LEAST_COVERAGE = 0.5;

    private final String path;
    private final Transcript transcript;
    private final Lines text;
    private final Map<String, List<Integer>> linesByTrack = new LinkedHashMap<>();

    TranscriptReader(String path, Transcript transcript, Lines text) {
        this.path = path;
        this.transcript = transcript;
        this.text = text;
        for (int line = 1; line <= transcript.cues().size(); line++) {
            if (isSaid(line)) {
                String track = cue(line).type() == EvidenceType.SPEECH
                        ? Track.SPEECH
                        : cue(line).model();
                linesByTrack.computeIfAbsent(track, unused -> new ArrayList<>()).add(line);
            }
        }
    }

    void requireWithin(Part.Time time) {
        if (time.fromS() > transcript.durationS()) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "That time is past the end of %s, which lasts %s seconds. Give a smaller `from_s`.",
                    path, transcript.durationS());
        }
    }

    /** A slide that has been shown for an hour would bring that hour's speech along, so it is left out unless nothing came since. */
    Part.Span during(Part.Time time, List<Integer> overlapping) {
        int last = overlapping.get(overlapping.size() - 1);
        int first = overlapping.stream()
                .filter(line -> isSaid(line) || cue(line).startS() >= time.fromS())
                .findFirst()
                .orElse(last);
        while (overlapping.contains(first - 1)) {
            first--;
        }
        return new Part.Span(first, last);
    }

    double startOf(int line) {
        return cue(line).startS();
    }

    double endOf(int first, int last) {
        return IntStream.rangeClosed(first, last)
                .mapToDouble(line -> cue(line).endS())
                .max()
                .orElseThrow();
    }

    /** Each line starts with its time, with what it is unless it is speech, and with its speaker. */
    String timed(int first, int last) {
        boolean severalSubtitles = linesByTrack.size() > (linesByTrack.containsKey(Track.SPEECH) ? 2 : 1);
        StringJoiner lines = new StringJoiner("\n");
        for (int line = first; line <= last; line++) {
            Transcript.Cue cue = cue(line);
            String label = switch (cue.type()) {
                case SUBTITLE ->
                    severalSubtitles && cue.language() != null
                            ? "subtitle (%s): ".formatted(cue.language())
                            : "subtitle: ";
                case TEXT -> "on screen: ";
                case VISUAL, OBJECT -> "picture: ";
                case SPEECH -> "";
            };
            String speaker = cue.speaker() == null ? "" : cue.speaker() + ": ";
            lines.add("[%s] %s%s%s".formatted(TimeRange.clock(cue.startS()), label, speaker, text.line(line)));
        }
        return lines.toString();
    }

    Optional<String> spokenLanguage() {
        return languageOf(Track.SPEECH);
    }

    /** All of the file's tracks, with their cues among some lines. The best account of what is said is first. */
    List<Track> tracks(int first, int last) {
        return linesByTrack.keySet().stream()
                .sorted(Comparator.comparingInt(this::rank).thenComparingDouble(name -> -secondsOf(name)))
                .map(name -> new Track(
                        name,
                        languageOf(name).orElse(null),
                        linesOf(name).stream()
                                .filter(line -> first <= line && line <= last)
                                .map(line -> new Track.Cue(
                                        cue(line).startS(),
                                        cue(line).endS(),
                                        cue(line).speaker(),
                                        text.line(line)))
                                .toList()))
                .toList();
    }

    /** Subtitles are more exact than what was heard and have names, unless they are a translation or only a part. */
    private int rank(String track) {
        if (track.equals(Track.SPEECH)) {
            return 2;
        }
        String language = languageOf(track).orElse(null);
        String spoken = spokenLanguage().orElse(null);
        if (secondsOf(track) < LEAST_COVERAGE * secondsOf(Track.SPEECH)) {
            return 3;
        }
        if (language == null || !linesByTrack.containsKey(Track.SPEECH)) {
            return 1;
        }
        return spoken != null && LanguageTags.areOneLanguage(language, spoken) ? 0 : 3;
    }

    private double secondsOf(String track) {
        return linesOf(track).stream()
                .mapToDouble(line -> cue(line).endS() - cue(line).startS())
                .sum();
    }

    private Optional<String> languageOf(String track) {
        SpokenLanguage language = new SpokenLanguage();
        linesOf(track).stream().map(this::cue).forEach(cue -> language.add(cue.language(), cue.startS(), cue.endS()));
        return language.main();
    }

    private List<Integer> linesOf(String track) {
        return linesByTrack.getOrDefault(track, List.of());
    }

    private boolean isSaid(int line) {
        return cue(line).type() == EvidenceType.SPEECH || cue(line).type() == EvidenceType.SUBTITLE;
    }

    private Transcript.Cue cue(int line) {
        return transcript.cues().get(line - 1);
    }
}
