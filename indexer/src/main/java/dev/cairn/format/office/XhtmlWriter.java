package dev.cairn.format.office;

import com.google.common.primitives.Ints;
import dev.cairn.core.Texts;
import dev.cairn.format.document.MarkedText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.xml.sax.Attributes;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Writes XHTML, as Tika gives it and as the other readers here do, as marked text. Notes, comments and the text in
 * pictures follow the paragraph, table or slide that they belong to, so that they break no sentence.
 */
final class XhtmlWriter extends DefaultHandler {
    /** Beside HTML's own: a slide, and what is set beside the running text. */
    static final String SLIDE = "slide";

    static final String FOOTNOTE = "footnote";
    static final String COMMENT = "comment";
    static final String ASIDE = "text-box";
    static final String SPEAKER_NOTES = "speaker-notes";

    private static final Map<String, String> TIKA_CLASSES =
            Map.of("footnote", FOOTNOTE, "endnote", FOOTNOTE, "comment", COMMENT);
    private static final Map<String, String> LABELS = Map.of(COMMENT, "Comment: ", SPEAKER_NOTES, "Notes: ");
    private static final Set<String> HIDDEN = Texts.wordSet("head script style template annotation");
    private static final Set<String> BLOCKS = Texts.wordSet("""
            p div li ul ol dl dt dd pre blockquote section article aside header footer nav figure figcaption caption hr address
            """);
    private static final Set<String> GATHERED = Set.of(
            "h1",
            "h2",
            "h3",
            "h4",
            "h5",
            "h6",
            "h7",
            "h8",
            "h9",
            "td",
            "th",
            "table",
            SLIDE,
            FOOTNOTE,
            COMMENT,
            ASIDE,
            SPEAKER_NOTES);
    static final Pattern ADDRESS = Pattern.compile("(?i)(?:https?|ftp|mailto):\\S{1,500}");
    private static final Pattern FILE_NAME = Pattern.compile("\\S+\\.\\w{3,4}");
    private static final Attributes NONE = new AttributesImpl();

    private record Open(String tag, String role, String address, int start, int columns, int rows) {}

    /** The document, or an element whose content is gathered. */
    private static final class Frame {
        final StringBuilder line = new StringBuilder();
        final List<Block> blocks = new ArrayList<>();
        final TableGrid grid = new TableGrid();
    }

    private final Job job;
    private final Deque<Open> open = new ArrayDeque<>();
    private final Deque<Frame> frames = new ArrayDeque<>(List.of(new Frame()));
    private final Queue<Runnable> afterBlock = new ArrayDeque<>();
    private Consumer<String> pictures = source -> {};
    private String label = "";
    private boolean joinsNext;
    private int hidden;
    private int footnotes;
    private int slides;
    private int headingsBelow;

    XhtmlWriter(Job job) {
        this.job = job;
    }

    void findPicturesIn(Archive archive) {
        pictures = new Pictures(archive, job, this::later);
    }

    /** Makes the headings from here on subordinate to one of this level. */
    void putHeadingsBelow(int level) {
        headingsBelow = level;
    }

    /** Runs once the paragraph, table or slide that is open has been written. */
    void later(Runnable writing) {
        afterBlock.add(writing);
    }

    void start(String tag) {
        startElement("", tag, tag, NONE);
    }

    void start(String tag, String attribute, String value) {
        AttributesImpl attributes = new AttributesImpl();
        attributes.addAttribute("", attribute, attribute, "CDATA", value);
        startElement("", tag, tag, attributes);
    }

    void end(String tag) {
        endElement("", tag, tag);
    }

    void element(String tag, String words) {
        start(tag);
        text(words);
        end(tag);
    }

    void text(String words) {
        if (hidden == 0) {
            job.count(words.length());
            if (!label.isEmpty() && !words.isBlank()) {
                frames.element().line.append(label);
                label = "";
            }
            frames.element().line.append(words);
        }
    }

    /** A list item's number, which goes before the next words, whichever paragraph they open. */
    void label(String number) {
        label = number;
    }

    /** The paragraph that is open goes on in the next one. */
    void joinNext() {
        joinsNext = true;
    }

    /** Ends an open {@code td} that is in no table, and returns its text instead of writing it. */
    String takeCell() {
        while (!open.element().tag().equals("td")) {
            close();
        }
        open.pop();
        return Block.flat(popFrame().blocks);
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) {
        String tag = localName.toLowerCase(Locale.ROOT);
        if (tag.equals("html") || tag.equals("body")) {
            return;
        }
        job.checkDepth(open.size());
        String role = TIKA_CLASSES.getOrDefault(uri.isEmpty() ? "" : value(attributes, "class"), tag);
        if (BLOCKS.contains(role) && joinsNext) {
            joinsNext = false;
        } else if (BLOCKS.contains(role) || (GATHERED.contains(role) && !isNote(role))) {
            endLine();
        }
        if (HIDDEN.contains(role)) {
            hidden++;
        } else if (GATHERED.contains(role)) {
            frames.push(new Frame());
        } else if (role.equals("tr")) {
            frames.element().grid.startRow();
        } else if (role.equals("br")) {
            text("\n");
        } else if (role.equals("img")) {
            picture(attributes);
        }
        if (value(attributes, "src").matches("(?is)(?:https?:|//).*") && hidden == 0) {
            job.linksOutside();
        }
        open.push(new Open(
                tag,
                role,
                value(attributes, "href"),
                frames.element().line.length(),
                span(attributes, "colspan"),
                span(attributes, "rowspan")));
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        String tag = localName.toLowerCase(Locale.ROOT);
        // Tika's elements do not always nest.
        if (open.stream().anyMatch(element -> element.tag().equals(tag))) {
            while (!close().tag().equals(tag)) {}
        }
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        text(new String(characters, start, length));
    }

    /** Writes all that is open. */
    void finish() {
        while (!open.isEmpty()) {
            close();
        }
        endLine();
    }

    /** Like {@link #finish} after a failure, with no more work than writing what was read. */
    void abandon() {
        afterBlock.clear();
        job.stopCounting();
        finish();
    }

    private Open close() {
        Open element = open.pop();
        String role = element.role();
        if (HIDDEN.contains(role)) {
            hidden--;
        } else if (GATHERED.contains(role)) {
            gathered(element, popFrame());
        } else if (BLOCKS.contains(role) && !joinsNext) {
            endLine();
        } else if (role.equals("a") && ADDRESS.matcher(element.address()).matches()) {
            link(element);
        }
        return element;
    }

    private Frame popFrame() {
        endLine();
        return frames.pop();
    }

    private void gathered(Open element, Frame content) {
        String role = element.role();
        if (role.equals("td") || role.equals("th")) {
            job.count(frames.element().grid.add(content.blocks, element.columns(), element.rows()));
        } else if (role.equals(SLIDE)) {
            slide(content.blocks);
        } else if (isNote(role)) {
            note(role, content.blocks);
            return;
        } else if (role.equals("table")) {
            content.blocks.forEach(this::place);
            content.grid.blocks().forEach(this::place);
        } else if (!content.blocks.isEmpty()) {
            place(new Block.Title(headingsBelow + role.charAt(1) - '0', Block.flat(content.blocks)));
        }
        endLine();
    }

    /** Its title comes first, wherever it lies among the shapes. */
    private void slide(List<Block> blocks) {
        if (slides++ > 0) {
            job.text.pageBreak();
        }
        blocks.stream()
                .sorted(Comparator.comparing(block -> !(block instanceof Block.Title)))
                .forEach(this::place);
    }

    private void note(String role, List<Block> blocks) {
        if (blocks.isEmpty()) {
            return;
        }
        String mark = role.equals(FOOTNOTE) ? "[%d] ".formatted(++footnotes) : LABELS.getOrDefault(role, "");
        if (role.equals(FOOTNOTE)) {
            text(mark.strip());
        }
        later(() -> {
            for (int index = 0; index < blocks.size(); index++) {
                Block block = blocks.get(index);
                if (block instanceof Block.Table) {
                    block.writeTo(job.text);
                } else {
                    job.text.paragraph((index == 0 ? mark : "") + block.flat());
                }
            }
        });
    }

    private static boolean isNote(String role) {
        return role.equals(FOOTNOTE) || role.equals(ASIDE) || LABELS.containsKey(role);
    }

    /** An address follows its link's text, unless that shows it. */
    private void link(Open link) {
        StringBuilder line = frames.element().line;
        String words = line.substring(Math.min(link.start(), line.length())).strip();
        String address = link.address().replaceFirst("(?i)^mailto:", "");
        if (!words.isEmpty() && !words.contains(address.replaceFirst("/$", ""))) {
            text(" (" + address + ")");
        }
    }

    private void picture(Attributes attributes) {
        String description = value(attributes, "alt");
        if (!description.isBlank() && !FILE_NAME.matcher(description).matches()) {
            later(() -> job.text.paragraph(description));
        }
        pictures.accept(value(attributes, "src"));
    }

    private void endLine() {
        joinsNext = false;
        StringBuilder line = frames.element().line;
        String words = line.toString();
        line.setLength(0);
        if (!MarkedText.clean(words).isEmpty()) {
            place(new Block.Paragraph(words));
        }
        while (frames.size() == 1 && !afterBlock.isEmpty()) {
            afterBlock.remove().run();
        }
    }

    private void place(Block block) {
        if (frames.size() == 1) {
            block.writeTo(job.text);
        } else {
            frames.element().blocks.add(block);
        }
    }

    private static String value(Attributes attributes, String name) {
        return Objects.requireNonNullElse(attributes.getValue(name), "");
    }

    private static int span(Attributes attributes, String name) {
        return Math.max(1, Objects.requireNonNullElse(Ints.tryParse(value(attributes, name)), 1));
    }
}
