package dev.cairn.api;

/** Whether to act on an answer: {@code LOW} gives the nearest matches, {@code NONE} has no results. */
public enum Confidence {
    HIGH,
    LOW,
    NONE
}
