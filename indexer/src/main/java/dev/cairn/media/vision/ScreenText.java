package dev.cairn.media.vision;

import dev.cairn.api.Cancellation;
import dev.cairn.api.EvidenceType;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.Provenance;
import dev.cairn.model.ocr.TextLine;
import dev.cairn.model.ocr.TextRecognizer;
import java.util.List;
import java.util.stream.Collectors;

/** Reads slides, terminals and signs with Tesseract. */
public final class ScreenText implements FrameAnalyser {
    private final String languages;
    private final TextRecognizer recognizer;

    public ScreenText(DataDirectory data, String languages) {
        this.languages = languages;
        this.recognizer = TextRecognizer.open(data, languages, new Cancellation());
    }

    @Override
    public Findings analyse(Picture picture) {
        List<Observation> lines = recognizer.read(picture.pixels(), picture.width(), picture.height(), 3).stream()
                .filter(TextLine::isLegible)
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
