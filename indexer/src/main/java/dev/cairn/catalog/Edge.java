package dev.cairn.catalog;

import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;

/**
 * One reference. Neither end is a continuation of a symbol, and {@code line} is in the file of {@code from}.
 *
 * @param linker the number of the linker that made it; 0 if a query derived it, or format version 1 stored it
 */
public record Edge(long from, long to, LinkType type, Resolution resolution, int line, int linker) {
    public Edge(long from, long to, LinkType type, Resolution resolution, int line) {
        this(from, to, type, resolution, line, 0);
    }
}
