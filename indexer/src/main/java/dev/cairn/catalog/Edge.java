package dev.cairn.catalog;

import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;

/** One stored reference. Neither end is a continuation of a symbol, and {@code line} is in the file of {@code from}. */
public record Edge(long from, long to, LinkType type, Resolution resolution, int line) {}
