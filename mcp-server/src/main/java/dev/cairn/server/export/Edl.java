package dev.cairn.server.export;

import dev.cairn.api.ErrorCode;
import dev.cairn.api.FrameRate;
import dev.cairn.api.Timecode;
import dev.cairn.core.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A CMX 3600 edit decision list. */
final class Edl {
    private static final int MOST_EVENTS = 999;
    private static final int MOST_FRAMES_A_SECOND = 100;
    private static final int MARKER_CHARS = 500;

    private Edl() {}

    static String write(Stringout timeline) {
        check(timeline);
        Reels reels = new Reels(timeline.sources());
        boolean dropFrame = timeline.start().dropFrame();
        List<String> lines = new ArrayList<>(List.of("TITLE: " + timeline.title(), mode(dropFrame), ""));
        int event = 0;
        for (Clip clip : timeline.clips()) {
            Source source = clip.source();
            // The out point runs on past midnight: one before the in point would be a negative length.
            Timecode in = source.start().plus(clip.cut().in()).withinDay().at(timeline.rate());
            Timecode placed = timeline.start().plus(clip.placed().in());
            if (in.dropFrame() != dropFrame) {
                dropFrame = in.dropFrame();
                lines.add(mode(dropFrame));
            }
            lines.add(String.format(
                    Locale.ROOT,
                    "%03d  %-8s %-5s C        %s %s %s %s",
                    ++event,
                    reels.of(source),
                    channels(source),
                    in,
                    in.plus(clip.placed().length()),
                    placed,
                    placed.plus(clip.placed().length())));
            lines.addAll(comments(clip, timeline));
            lines.add("");
        }
        // A line break in a name or a summary would start an event of its own.
        lines.replaceAll(line -> line.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " "));
        return String.join("\r\n", lines) + "\r\n";
    }

    private static void check(Stringout timeline) {
        List<FrameRate> rates = timeline.sources().stream()
                .filter(Source::hasPicture)
                .map(Source::rate)
                .distinct()
                .toList();
        if (rates.size() > 1 && !timeline.isRateChosen()) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "An EDL has one frame rate, and these clips have several: %s. Export otio, fcpxml or xmeml, which keep each clip's own, or give --fps to convert the timecodes.",
                    Texts.listing(rates, rates.size()));
        }
        if (timeline.rate().nominal() > MOST_FRAMES_A_SECOND) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "An EDL counts at most %d frames a second, not %s. Give a lower --fps, or export otio, fcpxml or xmeml.",
                    MOST_FRAMES_A_SECOND, timeline.rate());
        }
        if (timeline.clips().size() > MOST_EVENTS) {
            throw ErrorCode.LIMIT_EXCEEDED.failure(
                    "An EDL holds at most %d events. Lower --limit, or export another format.", MOST_EVENTS);
        }
    }

    private static List<String> comments(Clip clip, Stringout timeline) {
        Source source = clip.source();
        Marker marker = clip.marker();
        List<String> lines = new ArrayList<>(List.of(
                "* FROM CLIP NAME: " + source.name(),
                "* SOURCE FILE: " + source.file(),
                // OpenTimelineIO also reads "FROM CLIP:", but that makes Premiere lose the clip's name.
                "* OTIO REFERENCE FROM: " + source.url()));
        if (!source.rate().equals(timeline.rate())) {
            lines.add("* COMMENT: TIMECODE CONVERTED FROM %s FPS".formatted(source.rate()));
        }
        marker.warnings().forEach(warning -> lines.add("* COMMENT: " + warning));
        Timecode at = timeline.start().plus(clip.placed().in() + timeline.markerOffset(clip));
        String text = marker.evidence().isEmpty() ? marker.name() : marker.name() + " | " + marker.evidence();
        // A locator has colons even in drop-frame.
        lines.add("* LOC: %s %-7s %s"
                .formatted(at.toString().replace(';', ':'), marker.colour(), Texts.abbreviate(text, MARKER_CHARS)));
        return lines;
    }

    private static String mode(boolean dropFrame) {
        return dropFrame ? "FCM: DROP FRAME" : "FCM: NON-DROP FRAME";
    }

    private static String channels(Source source) {
        return switch (source.channels()) {
            case 0 -> "V";
            case 1 -> source.hasPicture() ? "B" : "A";
            default -> source.hasPicture() ? "AA/V" : "AA";
        };
    }
}
