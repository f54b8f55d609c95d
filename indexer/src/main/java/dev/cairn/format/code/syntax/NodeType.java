package dev.cairn.format.code.syntax;

/**
 * What a grammar calls a node.
 *
 * @param id dense within the grammar
 * @param named false for keywords and punctuation
 */
public record NodeType(int id, String name, boolean named, boolean comment) {}
