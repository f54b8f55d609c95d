package dev.cairn.format.document;

import dev.cairn.api.Cancellation;
import dev.cairn.core.DocumentNames;
import dev.cairn.core.Lines;
import dev.cairn.core.SheetRows;
import dev.cairn.core.Texts;
import dev.cairn.format.Format;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.format.table.Row;
import dev.cairn.format.table.TableFinder;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The text that a binary format decodes to. A line that holds only a form feed separates two pages. Headings and tables
 * are written as in Markdown, and a sheet's row starts with its number. A line of the document that would look like a
 * heading or a sheet's row is indented by one space.
 */
public final class MarkedText {
    public static final String PAGE_BREAK = "\f";

    /** Windows never cut a line, so a paragraph is wrapped, at a sentence's end where it has one. */
    private static final int LONGEST_LINE = 400;

    private static final String PROSE_NAME = "paragraph.md";
    private static final int DEEPEST_HEADING = 9;
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cs}\\u2028\\u2029\\u00A0]");
    private static final Pattern INVISIBLE = Pattern.compile("[\\u00AD\\u200B\\uFEFF]");
    private static final Pattern HEADING = Pattern.compile("(#{1,9}) (.+)");

    private final StringBuilder text = new StringBuilder();
    private final int maxChars;

    public MarkedText(int maxChars) {
        this.maxChars = maxChars;
    }

    /** One line, free of NUL and other control characters. */
    public static String clean(String line) {
        return INVISIBLE
                .matcher(CONTROL.matcher(line).replaceAll(" "))
                .replaceAll("")
                .strip();
    }

    public static @Nullable Heading headingAt(Lines text, int line) {
        Matcher heading = HEADING.matcher(text.line(line));
        return heading.matches() ? new Heading(line, heading.group(1).length(), heading.group(2)) : null;
    }

    /** The start of a text that is short enough for one line. */
    public static String firstLine(String words, int from) {
        String start = words.substring(from, Math.min(words.length(), from + LONGEST_LINE + 1));
        if (start.length() <= LONGEST_LINE) {
            return start;
        }
        BreakIterator sentences = BreakIterator.getSentenceInstance(Locale.ROOT);
        sentences.setText(start);
        int sentenceEnd = sentences.preceding(LONGEST_LINE);
        int end = sentenceEnd > 0 ? sentenceEnd : start.lastIndexOf(' ') + 1;
        return Texts.head(start, end > 0 ? end : LONGEST_LINE);
    }

    /** A table's row on one line. */
    public static String row(List<String> cells) {
        StringBuilder row = new StringBuilder("|");
        for (String cell : cells) {
            String words = Texts.oneLine(clean(cell)).replace("|", "\\|");
            row.append(words.isEmpty() ? "" : " ").append(words).append(" |");
        }
        return row.toString();
    }

    public void line(String line) {
        String clean = clean(line);
        write(clean.startsWith("#") || SheetRows.number(clean) > 0 ? " " + clean : clean);
    }

    /** Keeps its line breaks, but no blank line, and wraps what is long. */
    public void paragraph(String words) {
        words.lines().forEach(whole -> {
            // A wrap could cut a secret in two, or part it from its name.
            String line = whole.length() > LONGEST_LINE ? Secrets.mask(PROSE_NAME, clean(whole)) : whole;
            for (int start = 0; start < line.length() && !isFull(); ) {
                String part = firstLine(line, start);
                if (!clean(part).isEmpty()) {
                    line(part);
                }
                start += part.length();
            }
        });
    }

    /** One that is too long for a title is written as a paragraph. Level 1 on a slide is the slide's title. */
    public void heading(int level, String title) {
        String clean = clean(title);
        if (clean.isEmpty() || clean.length() > LONGEST_LINE) {
            paragraph(clean);
        } else {
            write("#".repeat(Math.max(1, Math.min(DEEPEST_HEADING, level))) + " " + clean);
        }
    }

    /** A table whose first row is its header, unless that is a title across it. An empty cell keeps its place. */
    public void table(List<List<String>> rows) {
        List<Row> filled = rows.stream()
                .map(cells -> new Row(0, cells))
                .filter(row -> row.filled() > 0)
                .toList();
        if (filled.stream().allMatch(row -> row.cells().size() == 1)) {
            filled.forEach(row -> paragraph(row.cell(0)));
            return;
        }
        int header =
                filled.size() > 2 && filled.get(0).end() == 1 && filled.get(1).filled() > 2 ? 1 : 0;
        if (header > 0) {
            paragraph(filled.get(0).cell(0));
        }
        startTable();
        for (int index = header; index < filled.size() && !isFull(); index++) {
            writeRow("", filled.get(index).cells(), index == header && index + 1 < filled.size());
        }
    }

    /** A spreadsheet's sheet: the rows that are not empty, by their 1-based numbers. */
    public void sheet(String name, SortedMap<Integer, List<String>> rows) {
        heading(1, name);
        rows(rows.entrySet().stream()
                .map(row -> new Row(row.getKey(), row.getValue()))
                .filter(row -> row.filled() > 0)
                .toList());
    }

    /** Each table under the header that it has, without the columns that it leaves empty. */
    public void rows(List<Row> rows) {
        for (TableFinder.Block block : TableFinder.find(rows)) {
            List<Row> table = new ArrayList<>(rows.subList(block.first(), block.end()));
            if (block.hasHeader() && block.first() > 0) {
                table.set(0, completed(table.get(0), rows.get(block.first() - 1)));
            }
            BitSet used = new BitSet();
            table.forEach(row -> IntStream.range(0, row.end())
                    .filter(column -> !row.cell(column).isEmpty())
                    .forEach(used::set));
            startTable();
            for (int index = 0; index < table.size() && !isFull(); index++) {
                Row row = table.get(index);
                int end = row.end();
                List<String> cells = used.stream()
                        .takeWhile(column -> column < end)
                        .mapToObj(row::cell)
                        .toList();
                writeRow(row.number() + " ", cells, index == 0 && block.hasHeader());
            }
        }
    }

    /** Of two rows of headings, the upper one names the columns that the lower leaves empty. */
    private static Row completed(Row header, Row above) {
        if (above.number() + 1 < header.number() || above.filled() < 2 || !TableFinder.isAllLabels(above)) {
            return header;
        }
        return new Row(
                header.number(),
                IntStream.range(0, Math.max(header.end(), above.end()))
                        .mapToObj(column -> (header.cell(column).isEmpty() ? above : header).cell(column))
                        .toList());
    }

    public void pageBreak() {
        write(PAGE_BREAK);
    }

    /**
     * Another file, such as an attachment, under the heading that was written last. Its pages and slides become headings.
     * It is masked by its own name, which says how its secrets are written.
     *
     * @param level of that heading; 0 to keep the file's own levels, as for a mail's body
     * @param format the one that reads the name
     * @throws dev.cairn.api.CairnException naming cause and remedy, if nothing of it can be read
     */
    public void append(
            int level, String name, Format format, byte[] bytes, Consumer<String> problems, Cancellation cancellation) {
        if (Secrets.isCredentialFile(name)) {
            throw Unreadable.because("It is a credential file, which is never read.");
        }
        if (format instanceof StructuredFormat structured) {
            nest(level, name, structured.marked(bytes, problems, cancellation));
        } else if (format.isBinary()) {
            nest(level, name, format.decode(bytes, problems, cancellation));
        } else {
            String plain = format.decode(bytes, problems, cancellation);
            if (plain.indexOf('\0') >= 0) {
                throw Unreadable.because("It is a binary file of a type that is not read.");
            }
            paragraph(Secrets.mask(name, plain));
        }
    }

    private void nest(int level, String name, String marked) {
        Lines lines = new Lines(marked);
        boolean paged = DocumentNames.isSlides(name) || marked.contains(PAGE_BREAK);
        String unit = DocumentNames.isSlides(name) ? "Slide " : "Page ";
        int page = 1;
        int titled = 0;
        startTable();
        for (int line = 1; line <= lines.count() && !isFull(); line++) {
            if (lines.line(line).equals(PAGE_BREAK)) {
                page++;
                continue;
            }
            if (paged && titled < page) {
                titled = page;
                heading(level + 1, unit + page);
            }
            Heading heading = headingAt(lines, line);
            if (heading == null) {
                write(lines.line(line));
            } else {
                heading(
                        level + heading.level() + (paged ? 1 : 0),
                        lines.line(line).substring(heading.level()));
            }
        }
    }

    /** An empty line keeps it apart from one right above. */
    private void startTable() {
        if (text.length() > 1 && text.charAt(text.length() - 2) == '|') {
            write("");
        }
    }

    private void writeRow(String number, List<String> cells, boolean isHeader) {
        write(number + row(cells));
        if (isHeader) {
            write("|-".repeat(cells.size()) + "|");
        }
    }

    private void write(String line) {
        text.append(line).append('\n');
    }

    public boolean isFull() {
        return text.length() > maxChars;
    }

    public String whyFull() {
        return "Only its first %,d characters were read. Raise `documents.maxTextChars` to read the rest."
                .formatted(maxChars);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
