package dev.cairn.media.vision;

import dev.cairn.api.Cancellation;
import dev.cairn.api.EvidenceType;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.Provenance;
import dev.cairn.model.ocr.TextRecognizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads slides, terminals and signs with Tesseract. */
public final class ScreenText implements FrameAnalyser {
    private static final double ACCEPTED = 0.6;
    /** Tesseract finds short words in foliage and brickwork, so these must be surer. */
    private static final double ACCEPTED_IF_SHORT = 0.85;

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]{3}|\\p{IsIdeographic}{2}");
    private static final Pattern LONG_WORD = Pattern.compile("[\\p{L}\\p{N}]{4}");

    private final String languages;
    private final TextRecognizer recognizer;

    public ScreenText(DataDirectory data, String languages) {
        this.languages = languages;
        this.recognizer = TextRecognizer.open(data, languages, new Cancellation());
    }

    @Override
    public Findings analyse(Picture picture) {
        List<Observation> lines = recognizer.read(picture.pixels(), picture.width(), picture.height(), 3).stream()
                .filter(line -> WORD.matcher(line.text()).find())
                .filter(line ->
                        line.confidence() >= (LONG_WORD.matcher(line.text()).find() ? ACCEPTED : ACCEPTED_IF_SHORT))
                .map(line ->
                        Observation.inFrame(EvidenceType.TEXT, line.text(), line.confidence(), Observation.Detail.NONE))
                .toList();
        return new Findings(lines, lines.stream().map(Observation::value).collect(Collectors.toSet()));
    }

    @Override
    public Provenance provenance(String sampling) {
        return new Provenance("tesseract", languages, sampling);
    }

    @Override
    public void close() {
        recognizer.close();
    }
}
