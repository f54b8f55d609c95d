package dev.cairn.server.export;

import dev.cairn.api.Confidence;
import dev.cairn.api.FileRef;
import dev.cairn.api.Footage;
import dev.cairn.api.FrameRate;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Timecode;
import dev.cairn.core.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Moments laid end to end on one timeline, best first. */
public final class Stringout {
    private static final int TITLE_CHARS = 70;
    private static final Footage.Picture USUAL_PICTURE = new Footage.Picture(1920, 1080, Footage.USUAL_RATE, 0, 0);

    /**
     * What the person asked for.
     *
     * @param handles seconds to add before and after each moment
     * @param rate the timeline's; null for the footage's
     */
    public record Options(
            String title, double handles, @Nullable FrameRate rate) {}

    private final Options options;
    private final Timecode start;
    private final List<Clip> clips = new ArrayList<>();

    /** A moment whose file has no {@code footage} is left out. */
    public Stringout(MomentsResult result, Map<FileRef, Footage> footage, Options options) {
        this.options = options;
        List<Map.Entry<MomentsResult.Moment, Footage>> known = result.results().stream()
                .flatMap(moment -> Stream.ofNullable(footage.get(new FileRef(moment.root(), moment.path())))
                        .map(facts -> Map.entry(moment, facts)))
                .toList();
        List<Footage> used = known.stream().map(Map.Entry::getValue).toList();
        FrameRate rate = options.rate() == null ? commonestRate(used) : options.rate();
        this.start = new Timecode(0, rate, used.stream().anyMatch(one -> dropsFramesAt(one, rate)));
        known.forEach(one -> add(one.getKey(), one.getValue(), result.confidence() != Confidence.HIGH));
    }

    private static FrameRate commonestRate(List<Footage> used) {
        Map<FrameRate, Integer> counts = new LinkedHashMap<>();
        used.stream()
                .map(Footage::picture)
                .filter(Objects::nonNull)
                .map(Footage.Picture::rate)
                .filter(FrameRate::standard)
                .forEach(rate -> counts.merge(rate, 1, Integer::sum));
        return counts.isEmpty()
                ? Footage.USUAL_RATE
                : Collections.max(counts.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
    }

    private static boolean dropsFramesAt(Footage footage, FrameRate rate) {
        Timecode timecode = footage.timecode();
        return timecode != null && timecode.at(rate).dropFrame();
    }

    private void add(MomentsResult.Moment moment, Footage footage, boolean weak) {
        Source source = Source.of(moment.root().resolve(moment.path()), footage, start);
        Span cut = source.span(moment.startS() - options.handles(), moment.endS() + options.handles());
        long length = conformed(cut.length(), source);
        // Final Cut refuses a clip that reaches past the end of its file, even by part of a frame.
        if (length > 1 && rate().seconds(length) > source.rate().seconds(source.frames() - cut.in())) {
            length--;
        }
        clips.add(new Clip(
                source,
                cut,
                new Span(frames(), Math.max(1, length)),
                source.span(moment.startS(), moment.endS()),
                Marker.of(moment, weak, footage)));
    }

    String title() {
        return options.title().isBlank() ? "Moments" : Texts.head(options.title(), TITLE_CHARS);
    }

    /** Zero, in the timeline's way of counting. */
    Timecode start() {
        return start;
    }

    FrameRate rate() {
        return start.rate();
    }

    boolean isRateChosen() {
        return options.rate() != null;
    }

    List<Clip> clips() {
        return clips;
    }

    List<Source> sources() {
        return clips.stream().map(Clip::source).distinct().toList();
    }

    long frames() {
        return clips.isEmpty() ? 0 : clips.get(clips.size() - 1).placed().out();
    }

    /** Of the best clip that has one. */
    Footage.Picture picture() {
        return clips.stream()
                .map(clip -> clip.source().footage().picture())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(USUAL_PICTURE);
    }

    /** The timeline's frames that last as long as some of a source's. */
    long conformed(long frames, Source source) {
        return rate().frames(source.rate().seconds(frames));
    }

    /** Where a clip's moment begins, in the timeline's frames from the clip's start. */
    long markerOffset(Clip clip) {
        return Math.min(
                clip.placed().length() - 1,
                conformed(clip.moment().in() - clip.cut().in(), clip.source()));
    }
}
