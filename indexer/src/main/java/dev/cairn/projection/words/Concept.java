package dev.cairn.projection.words;

import java.util.Map;

/**
 * One thing that a query asks for, in any of its spellings.
 *
 * @param spellings terms, each with how much it counts; the best one in a chunk counts, not their sum
 * @param essential false for a join of other concepts, which adds to a score and is not missed if it is absent
 */
public record Concept(String term, Map<String, Float> spellings, float weight, boolean essential) {}
