package dev.cairn.media.subtitles;

import dev.cairn.api.EvidenceType;
import dev.cairn.media.plan.Observation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Makes evidence of one track's captions: each thing that is said once, and apart from what others say. */
public final class Captions {
    private Captions() {}

    public static List<Observation> evidence(List<Caption> captions, @Nullable String language) {
        List<Caption> shown = captions.stream()
                .filter(caption -> !caption.lines().isEmpty())
                // Typesetters draw one line in several layers.
                .distinct()
                .sorted(Comparator.comparingDouble(Caption::start))
                .toList();
        List<Observation> evidence = new ArrayList<>();
        for (Caption caption : SpeakerLabels.apply(RollingCaptions.unroll(shown))) {
            List<Caption.Line> lines = caption.lines();
            for (int at = 0; at < lines.size(); ) {
                String speaker = lines.get(at).speaker();
                StringJoiner text = new StringJoiner(" ");
                while (at < lines.size() && Objects.equals(lines.get(at).speaker(), speaker)) {
                    text.add(lines.get(at++).text());
                }
                evidence.add(new Observation(
                        EvidenceType.SUBTITLE,
                        text.toString(),
                        caption.start(),
                        caption.end(),
                        null,
                        Observation.Detail.speech(language, speaker)));
            }
        }
        return evidence;
    }
}
