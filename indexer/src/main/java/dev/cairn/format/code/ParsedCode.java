package dev.cairn.format.code;

import dev.cairn.format.Passage;
import dev.cairn.format.code.facts.CollectedFacts;
import dev.cairn.format.code.outline.Outline;
import dev.cairn.format.code.syntax.SyntaxTree;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * A source file's syntax, and all that is read from it. For one thread.
 *
 * @param lineAt gives the file's line for an offset in the parsed text
 */
public record ParsedCode(Outline outline, List<Passage> passages, CollectedFacts facts, IntUnaryOperator lineAt) {
    public SyntaxTree tree() {
        return outline.marks().tree();
    }
}
