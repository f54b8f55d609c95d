package dev.cairn.format.document;

import dev.cairn.api.Cancellation;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Turns the structure that a library finds in a document into passages. */
public record StructuredFormat(DocumentType type, Windows windows) implements Format {

    @Override
    public boolean reads(String path) {
        return type.extensions().contains(RelativePaths.extension(path));
    }

    @Override
    public boolean isBinary() {
        return true;
    }

    @Override
    public String decode(byte[] bytes, Consumer<String> problems, Cancellation cancellation) {
        MarkedText text = new MarkedText(windows.settings().maxTextChars());
        type.read(bytes, text, problems, cancellation);
        if (text.isFull()) {
            problems.accept(text.whyFull());
        }
        return text.toString();
    }

    @Override
    public Extraction extract(String path, Lines text) {
        List<Heading> headings = IntStream.rangeClosed(1, text.count())
                .mapToObj(line -> MarkedText.headingAt(text, line))
                .filter(Objects::nonNull)
                .toList();

        FactCollector facts = new FactCollector();
        facts.headings(headings);
        facts.allProse(text);
        return facts.document(type.language(), PassageCollector.ofSections(windows, text, headings), List.of());
    }
}
