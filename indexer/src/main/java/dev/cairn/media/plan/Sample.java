package dev.cairn.media.plan;

/**
 * A frame that stands for the picture until the next one was taken.
 *
 * @param cut whether a scene starts with it
 */
public record Sample(double start, double end, boolean cut) {}
