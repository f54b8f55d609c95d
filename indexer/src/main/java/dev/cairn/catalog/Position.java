package dev.cairn.catalog;

/**
 * How far a projection has followed a catalog.
 *
 * @param catalog a random number that the catalog drew when it was made
 */
public record Position(long catalog, long sequence) {
    /** Of a projection that is new or was lost. */
    public static final Position NOWHERE = new Position(0, 0);
}
