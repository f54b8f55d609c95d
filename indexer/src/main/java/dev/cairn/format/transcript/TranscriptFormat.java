package dev.cairn.format.transcript;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Place;
import dev.cairn.api.TimeRange;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import dev.cairn.format.Layout;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.Passage;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a media item, whose content is its {@link Transcript}. The cue, the passage and the line have one number. */
public final class TranscriptFormat implements Format {
    /** A sentence alone says little, so reading one goes on through the cues that start this soon after it. */
    private static final double EXTENT_SECONDS = 15;

    private static final int EXTENT_LINES = 40;

    private final Predicate<String> isMedia;

    public TranscriptFormat(Predicate<String> isMedia) {
        this.isMedia = isMedia;
    }

    @Override
    public boolean reads(String path) {
        return isMedia.test(path);
    }

    @Override
    public boolean isBinary() {
        return true;
    }

    @Override
    public String decode(byte[] bytes, Consumer<String> problems, Cancellation cancellation) {
        return Transcript.read(bytes).cues().stream()
                .map(cue -> Texts.oneLine(cue.text()) + "\n")
                .collect(Collectors.joining());
    }

    /** Without its times, a text gives no passage. */
    @Override
    public Extraction extract(String path, Lines text) {
        return extraction(new Transcript("", 0, List.of()));
    }

    @Override
    public Extraction extract(String path, Lines text, byte[] bytes) {
        return extraction(Transcript.read(bytes));
    }

    private static Extraction extraction(Transcript transcript) {
        List<Transcript.Cue> cues = transcript.cues();
        Transcript facts = new Transcript(
                "",
                transcript.durationS(),
                cues.stream().map(cue -> cue.withText("")).toList());
        return new Extraction(
                Transcript.LANGUAGE,
                ContentKind.MEDIA,
                IntStream.range(0, cues.size())
                        .mapToObj(index -> passage(cues, index))
                        .toList(),
                new LinkFacts(facts.write(), Set.of(), 0),
                List.of());
    }

    /** The type and time tell cues apart, so that an id stays when a later stage adds others before it. */
    private static Passage passage(List<Transcript.Cue> cues, int index) {
        Transcript.Cue cue = cues.get(index);
        int line = index + 1;
        int extent = line;
        while (extent < Math.min(cues.size(), line + EXTENT_LINES)
                && cues.get(extent).startS() < cue.startS() + EXTENT_SECONDS) {
            extent++;
        }
        return new Passage(
                "",
                Place.MOMENT,
                line,
                line,
                extent,
                line,
                -1,
                false,
                cue.type() + " " + cue.startS(),
                null,
                null,
                0,
                new TimeRange(cue.startS(), cue.endS()),
                Layout.NONE);
    }
}
