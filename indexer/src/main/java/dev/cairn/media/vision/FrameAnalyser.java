package dev.cairn.media.vision;

import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.Provenance;
import java.util.List;
import java.util.Set;

/** Says what is in one picture. A new kind of visual evidence is one class that implements this. */
public interface FrameAnalyser extends AutoCloseable {
    /**
     * What one picture holds.
     *
     * @param triggers what brings the next analysis forward if it is new: a line of text, a doubtful object
     */
    record Findings(List<Observation> observations, Set<String> triggers) {}

    Findings analyse(Picture picture);

    /** The provider and the model that its evidence is credited to. */
    Provenance provenance(String sampling);

    @Override
    default void close() {}
}
