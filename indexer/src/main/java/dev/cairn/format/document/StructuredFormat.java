package dev.cairn.format.document;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.core.DocumentNames;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.CommentSyntax;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import dev.cairn.format.Passage;
import java.util.ArrayList;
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
    public boolean accepts(byte[] bytes) {
        return type.accepts(bytes);
    }

    @Override
    public boolean isBinary() {
        return !(type instanceof TextType);
    }

    @Override
    public String decode(byte[] bytes, Consumer<String> problems, Cancellation cancellation) {
        return type instanceof TextType plain ? plain.decode(bytes) : marked(bytes, problems, cancellation);
    }

    /** What a reader of the file sees, as {@link MarkedText}. */
    String marked(byte[] bytes, Consumer<String> problems, Cancellation cancellation) {
        MarkedText text = new MarkedText(windows.settings().maxTextChars());
        type.read(bytes, text, problems, cancellation);
        if (text.isFull()) {
            problems.accept(text.whyFull());
        }
        return text.toString();
    }

    @Override
    public Extraction extract(String path, Lines text) {
        FactCollector facts = new FactCollector();
        facts.allProse(text);
        if (!(type instanceof TextType plain)) {
            return facts.document(type.language(), Tables.attach(ofMarked(path, text, facts), text), List.of());
        }
        List<String> problems = new ArrayList<>();
        List<Passage> passages = plain.passages(text, windows, facts, problems::add);
        return new Extraction(
                type.language(),
                ContentKind.DOCS,
                passages,
                facts.finish(passages),
                problems,
                CommentSyntax.find(path, text.text()));
    }

    private List<Passage> ofMarked(String path, Lines text, FactCollector facts) {
        List<Heading> headings = IntStream.rangeClosed(1, text.count())
                .mapToObj(line -> MarkedText.headingAt(text, line))
                .filter(Objects::nonNull)
                .toList();
        facts.headings(headings);
        boolean paged = DocumentNames.isSlides(path) || text.text().contains(MarkedText.PAGE_BREAK);
        return paged ? pages(text, facts) : PassageCollector.ofSections(windows, text, headings);
    }

    /** Each page or slide stands for itself, under its own title. */
    private List<Passage> pages(Lines text, FactCollector facts) {
        PassageCollector passages = new PassageCollector(windows, text);
        String title = null;
        for (int line = 1, first = 1, page = 1; line <= text.count() + 1; line++) {
            Heading heading = MarkedText.headingAt(text, line);
            if (title == null && heading != null && heading.level() == 1) {
                title = heading.title();
            } else if (line > text.count() || text.line(line).equals(MarkedText.PAGE_BREAK)) {
                facts.anchor(first, "page=" + page);
                passages.addPage(page++, title, first, line - 1);
                first = line + 1;
                title = null;
            }
        }
        return passages.list();
    }
}
