package dev.cairn.format.document;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import dev.cairn.format.Passage;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Word documents, by heading style. */
final class DocxFormat implements Format {
    private final DocumentSettings settings;
    private final Windows windows;

    DocxFormat(DocumentSettings settings, Windows windows) {
        this.settings = settings;
        this.windows = windows;
    }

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
        List<Passage> passages = Passages.ofSections(windows, text, headings);
        FactCollector facts = new FactCollector();
        facts.headings(headings);
        facts.allProse(text);
        return new Extraction("docx", ContentKind.DOCS, passages, facts.finish(passages), List.of());
    }
}
