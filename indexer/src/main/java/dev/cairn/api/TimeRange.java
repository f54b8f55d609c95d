package dev.cairn.api;

/** A stretch of a video or recording, in seconds from its start. */
public record TimeRange(double startS, double endS) {}
