package dev.cairn.media.plan;

/**
 * Who made a batch's observations.
 *
 * @param sampling how much of the file was looked at, since what lies between samples was not
 */
public record Provenance(String provider, String model, String sampling) {}
