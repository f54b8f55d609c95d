package dev.cairn.format.pdf;

import dev.cairn.api.Cancellation;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import dev.cairn.format.Passage;
import dev.cairn.format.document.DocumentSettings;
import dev.cairn.format.document.FactCollector;
import dev.cairn.format.document.Heading;
import dev.cairn.format.document.HeadingPath;
import dev.cairn.format.document.MarkedText;
import dev.cairn.format.document.Tables;
import dev.cairn.format.document.Windows;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * PDF, by page. A page's first passage reaches over the whole page, and its other passages continue that one. The
 * document's bookmarks give the headings.
 */
public record PdfFormat(DataDirectory data, DocumentSettings settings, Windows windows) implements Format {
    private static final int LINES_BEFORE_A_BREAK = 5;
    /** Illustrator saves PDF. */
    private static final Set<String> EXTENSIONS = Set.of("pdf", "ai", "ait");

    @Override
    public boolean reads(String path) {
        return EXTENSIONS.contains(RelativePaths.extension(path));
    }

    @Override
    public boolean isBinary() {
        return true;
    }

    @Override
    public String decode(byte[] bytes, Consumer<String> problems, Cancellation cancellation) {
        return new PdfReader(data, settings, problems, cancellation).read(bytes);
    }

    @Override
    public Extraction extract(String path, Lines text) {
        List<Passage> passages = new ArrayList<>();
        HeadingPath headings = new HeadingPath();
        FactCollector facts = new FactCollector();
        int first = 1;
        int page = 1;
        for (int line = 1; line <= text.count() + 1; line++) {
            if (line > text.count() || text.line(line).equals(MarkedText.PAGE_BREAK)) {
                facts.anchor(first, "page=" + page);
                addPage(text, new Windows.Range(first, line - 1), page++, headings, passages);
                first = line + 1;
            }
        }
        facts.allProse(text);
        return facts.document("pdf", Tables.attach(passages, text), List.of());
    }

    private void addPage(Lines text, Windows.Range lines, int page, HeadingPath headings, List<Passage> passages) {
        int opening = passages.size();
        BiConsumer<Windows.Range, String> add = (window, heading) -> {
            boolean continuation = passages.size() > opening;
            passages.add(new Passage(
                    "",
                    "page",
                    window.first(),
                    window.last(),
                    continuation ? window.last() : lines.last(),
                    window.first(),
                    continuation ? opening : -1,
                    continuation,
                    "",
                    null,
                    heading.isEmpty() ? null : heading,
                    page));
        };
        int first = lines.first();
        for (int line = first; line <= lines.last() + 1; line++) {
            Heading heading = MarkedText.headingAt(text, line);
            // A running head, or a heading that another follows, is too little to be a passage.
            if (line > lines.last() || (heading != null && line - first > 2)) {
                windows.cut(text, first, line - 1, headings.path())
                        .forEach(window -> add.accept(window, headings.path()));
                first = line;
            }
            if (heading != null) {
                headings.enter(heading);
            }
        }
        int rest = BrokenSentence.linesOnNextPage(text, lines);
        if (rest > 0 && passages.size() > opening && settings.overlapPercent() > 0) {
            int start =
                    Math.max(passages.get(passages.size() - 1).startLine(), lines.last() - LINES_BEFORE_A_BREAK + 1);
            add.accept(new Windows.Range(start, lines.last() + 1 + rest), headings.path());
        }
    }
}
