package dev.cairn.format.office;

import dev.cairn.api.Cancellation;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import dev.cairn.format.document.DocumentSettings;
import dev.cairn.format.document.FactCollector;
import dev.cairn.format.document.Heading;
import dev.cairn.format.document.MarkedText;
import dev.cairn.format.document.PassageCollector;
import dev.cairn.format.document.Windows;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Word documents, by heading style. */
public record DocxFormat(DocumentSettings settings, Windows windows) implements Format {

    @Override
    public boolean reads(String path) {
        return Set.of("docx", "docm", "dotx").contains(RelativePaths.extension(path));
    }

    @Override
    public boolean isBinary() {
        return true;
    }

    @Override
    public String decode(byte[] bytes, Consumer<String> problems, Cancellation cancellation) {
        DocxArchive.check(bytes, settings.maxUnpackedBytes(), cancellation);
        MarkedText text = new MarkedText(settings.maxTextChars());
        new DocxReader(text, cancellation).read(bytes);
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
        return facts.document("docx", PassageCollector.ofSections(windows, text, headings), List.of());
    }
}
