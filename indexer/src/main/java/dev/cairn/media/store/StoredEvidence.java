package dev.cairn.media.store;

import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.Stage;

/** An observation with its provenance. */
public record StoredEvidence(long id, long asset, Stage stage, Observation seen, String provider, String model) {}
