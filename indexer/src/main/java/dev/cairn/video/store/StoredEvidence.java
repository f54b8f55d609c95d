package dev.cairn.video.store;

import dev.cairn.video.plan.Observation;
import dev.cairn.video.plan.Stage;

/** An observation with its provenance. */
public record StoredEvidence(long id, long asset, Stage stage, Observation seen, String provider, String model) {}
