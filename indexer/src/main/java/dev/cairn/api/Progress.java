package dev.cairn.api;

/** How far a stage has come, in its own unit. A {@code total} of 0 means that it is not known yet. */
public record Progress(String stage, long done, long total) {}
