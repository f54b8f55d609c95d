package dev.cairn.format.image;

import dev.cairn.api.Cancellation;
import dev.cairn.format.document.DocumentSettings;
import dev.cairn.format.document.DocumentType;
import dev.cairn.format.document.MarkedText;
import java.util.Set;
import java.util.function.Consumer;

/** Diagrams of draw.io. Their reader is a class of its own, so that listing this type does not load jsoup. */
public record DrawioType(DocumentSettings settings) implements DocumentType {
    @Override
    public String language() {
        return "drawio";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("drawio", "dio");
    }

    @Override
    public void read(byte[] bytes, MarkedText text, Consumer<String> problems, Cancellation cancellation) {
        new DrawioReader(settings).read(bytes, text, problems, cancellation);
    }
}
