package dev.cairn.format.code.embedded;

import dev.cairn.core.Lines;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.outline.Splitter.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The code that a template stands for, made of pieces of the file and of text between them.
 *
 * <p>Invariant: it has the file's lines, so that symbols and passages need no map. Only a piece that is quoted out of
 * order is not on its own line; a reference within it still gets the line that it has in the file.
 */
final class GeneratedCode {
    private final Lines file;
    private final StringBuilder code = new StringBuilder();
    private final List<Span> markup = new ArrayList<>();
    /** From each offset of the code on, the line of the file that it stands for. */
    private final NavigableMap<Integer, Integer> fileLines = new TreeMap<>(Map.of(0, 1));

    private int line = 1;
    private int markupStart;

    GeneratedCode(Lines file) {
        this.file = file;
    }

    /** Adds text that is not in the file, and has no line end. */
    GeneratedCode write(String text) {
        code.append(text);
        return this;
    }

    /** The same, for a name that the file spells in another way at that offset. */
    GeneratedCode write(String text, int origin) {
        standFor(file.lineAt(origin));
        return write(text);
    }

    /** Adds a piece of the file on its own lines, unless the code is past them. */
    GeneratedCode copy(Span piece) {
        moveTo(piece.start());
        return add(piece, true);
    }

    /** Adds a piece of the file on the current line. */
    GeneratedCode quote(Span piece) {
        return add(piece, false);
    }

    /** Goes on to the line that holds an offset of the file. */
    GeneratedCode moveTo(int offset) {
        for (int target = file.lineAt(offset); line < target; ) {
            endLine();
        }
        return this;
    }

    /** Opens one statement or member that can be left out, should it keep the rest from being parsed. */
    GeneratedCode openMarkup(String opener) {
        markupStart = code.length();
        return write(opener);
    }

    GeneratedCode closeMarkup(String closer) {
        write(closer);
        markup.add(new Span(markupStart, code.length()));
        return this;
    }

    /** Adds other code of the same file. If that has several lines, this must still be on its first. */
    GeneratedCode append(GeneratedCode rest) {
        int shift = code.length();
        rest.fileLines.forEach((offset, fileLine) -> fileLines.put(offset + shift, fileLine));
        rest.markup.forEach(span -> markup.add(new Span(span.start() + shift, span.end() + shift)));
        code.append(rest.code);
        line += rest.line - 1;
        return this;
    }

    SourceText toSource(String label, @Nullable Language language, List<Range> regions) {
        moveTo(file.text().length());
        standFor(line);
        String parsed = write(" ").code.toString();
        // A line of markup without code needs a passage too.
        char[] shown = parsed.toCharArray();
        for (int number = 1, start = 0; number <= file.count(); number++) {
            int end = number < file.count() ? parsed.indexOf('\n', start) : parsed.length();
            if (!file.line(number).isBlank() && parsed.substring(start, end).isBlank()) {
                shown[start] = '.';
            }
            start = end + 1;
        }
        return new SourceText(
                label,
                language,
                parsed,
                new Lines(new String(shown)),
                regions,
                number -> number,
                offset -> Objects.requireNonNull(fileLines.floorEntry(offset)).getValue(),
                markup);
    }

    private GeneratedCode add(Span piece, boolean inPlace) {
        int fileLine = file.lineAt(piece.start());
        standFor(fileLine);
        for (int at = piece.start(); at < piece.end(); at++) {
            char next = file.text().charAt(at);
            if (next != '\n') {
                code.append(next);
            } else if (inPlace && fileLine == line && line < file.count()) {
                endLine();
                fileLine++;
            } else {
                code.append(' ');
                fileLine = Math.min(fileLine + 1, file.count());
                standFor(fileLine);
            }
        }
        return this;
    }

    /** No line is empty, so that each can be marked as not blank. */
    private void endLine() {
        code.append(code.isEmpty() || code.charAt(code.length() - 1) == '\n' ? " \n" : "\n");
        standFor(++line);
    }

    private void standFor(int fileLine) {
        if (Objects.requireNonNull(fileLines.lastEntry()).getValue() != fileLine) {
            fileLines.put(code.length(), fileLine);
        }
    }
}
