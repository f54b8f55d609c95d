package dev.cairn.format.document;

import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import java.util.List;
import java.util.function.Consumer;

/** A type of document that is text, and so is cited by its own lines. It is {@link #read} only within another file. */
public interface TextType extends DocumentType {
    default String decode(byte[] bytes) {
        return Texts.decode(bytes);
    }

    /** @param problems takes each reason why part of its structure is lost */
    List<Passage> passages(Lines text, Windows windows, FactCollector facts, Consumer<String> problems);
}
