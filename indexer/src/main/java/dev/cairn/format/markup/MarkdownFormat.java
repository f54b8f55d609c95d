package dev.cairn.format.markup;

import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import dev.cairn.format.document.DocumentFacts;
import dev.cairn.format.document.FactCollector;
import dev.cairn.format.document.Heading;
import dev.cairn.format.document.PassageCollector;
import dev.cairn.format.document.Tables;
import dev.cairn.format.document.Unreadable;
import dev.cairn.format.document.Windows;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Markdown and MDX, by section, with tables, front matter and wikilinks. */
public record MarkdownFormat(Windows windows, int maxNesting) implements Format {
    private static final Set<String> EXTENSIONS = Set.of("md", "mdx", "markdown", "mdown", "mkd", "mdc", "rmd", "qmd");
    private static final Pattern WIKILINK = Pattern.compile("\\[\\[([^\\[\\]|]{1,200}+)(?:\\|[^\\[\\]]{0,200}+)?]]");
    private static final Pattern CUSTOM_ID = Pattern.compile("\\{(?:/\\* )?#([\\w-]++)(?: \\*/)?}$");
    private static final Pattern HTML_ATTRIBUTE = Pattern.compile("\\s(id|name|href)=[\"']([^\"'\\n]{1,200}+)[\"']");
    private static final Pattern MDX_TAG_LINE = Pattern.compile("(?m)^[ \\t]*+</?[A-Za-z][^\\n]*+(?<=>)$");

    @Override
    public boolean reads(String path) {
        return EXTENSIONS.contains(RelativePaths.extension(path));
    }

    @Override
    public Extraction extract(String path, Lines text) {
        boolean mdx = RelativePaths.extension(path).equals("mdx");
        FactCollector facts = new FactCollector();
        FrontMatter frontMatter = FrontMatter.of(text);
        frontMatter.names().forEach(facts::alias);
        String body = "\n".repeat(frontMatter.lastLine()) + text.slice(frontMatter.lastLine() + 1, text.count());
        List<Heading> headings = new ArrayList<>();
        List<String> diagnostics = new ArrayList<>();
        try {
            // In MDX, Markdown goes on inside a component, where CommonMark would see one block of HTML.
            Node document = parse(mdx ? MDX_TAG_LINE.matcher(body).replaceAll("") : body);
            read(document, headings, facts);
            if (reachesNestingLimit(document)) {
                diagnostics.add(Unreadable.tooDeep(maxNesting));
            }
        } catch (StackOverflowError e) {
            diagnostics.add("Its markup nests too deeply, so it was read as plain lines.");
        }
        facts.headings(headings);
        if (!frontMatter.title().isEmpty() && headings.stream().noneMatch(heading -> heading.level() == 1)) {
            headings.add(0, new Heading(1, 0, frontMatter.title()));
        }
        return facts.document(
                mdx ? "mdx" : "markdown",
                Tables.attach(PassageCollector.ofSections(windows, text, headings), text),
                diagnostics);
    }

    private Node parse(String body) {
        return Parser.builder()
                .extensions(List.of(TablesExtension.create()))
                .maxOpenBlockParsers(maxNesting)
                .maxInlineNesting(maxNesting)
                .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
                .build()
                .parse(body);
    }

    private boolean reachesNestingLimit(Node document) {
        List<Node> level = List.of(document);
        for (int depth = 0; depth < maxNesting && !level.isEmpty(); depth++) {
            level = level.stream()
                    .flatMap(node -> Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext))
                    .toList();
        }
        return !level.isEmpty();
    }

    private static void read(Node document, List<Heading> headings, FactCollector facts) {
        int line = 1;
        for (Node node = document; node != null; node = next(node, document)) {
            line = node.getSourceSpans().isEmpty()
                    ? line
                    : node.getSourceSpans().get(0).getLineIndex() + 1;
            if (node instanceof org.commonmark.node.Heading heading && document.equals(node.getParent())) {
                readHeading(heading, line, headings, facts);
            } else if (node instanceof org.commonmark.node.Link link) {
                facts.link(line, link.getDestination());
            } else if (node instanceof Code code) {
                facts.code(line, code.getLiteral());
            } else if (node instanceof Text words) {
                readText(words.getLiteral(), line, facts);
            } else if (node instanceof HtmlInline html) {
                readHtml(html.getLiteral(), line, facts);
            } else if (node instanceof HtmlBlock html) {
                readHtml(html.getLiteral(), line, facts);
            }
        }
    }

    /** Document order without recursion. */
    private static @Nullable Node next(Node node, Node root) {
        if (node.getFirstChild() != null) {
            return node.getFirstChild();
        }
        Node at = node;
        while (!at.equals(root) && at.getNext() == null) {
            at = at.getParent();
        }
        return at.equals(root) ? null : at.getNext();
    }

    private static void readHeading(
            org.commonmark.node.Heading heading, int line, List<Heading> headings, FactCollector facts) {
        StringBuilder words = new StringBuilder();
        for (Node node = heading; node != null; node = next(node, heading)) {
            if (node instanceof Text text) {
                words.append(text.getLiteral());
            } else if (node instanceof Code code) {
                words.append(code.getLiteral());
            } else if (node instanceof SoftLineBreak) {
                words.append(' ');
            }
        }
        Matcher id = CUSTOM_ID.matcher(words);
        if (id.find()) {
            facts.anchor(line, id.group(1));
            words.setLength(id.start());
        }
        if (!words.toString().isBlank()) {
            headings.add(new Heading(line, heading.getLevel(), words.toString()));
        }
    }

    private static void readText(String words, int line, FactCollector facts) {
        Matcher wikilink = WIKILINK.matcher(words);
        while (wikilink.find()) {
            facts.mention(DocumentFacts.Kind.WIKILINK, line, wikilink.group(1));
        }
        facts.prose(line, wikilink.replaceAll(" "));
    }

    private static void readHtml(String html, int firstLine, FactCollector facts) {
        Lines lines = new Lines(html);
        Matcher attribute = HTML_ATTRIBUTE.matcher(html);
        while (attribute.find()) {
            int line = firstLine + lines.lineAt(attribute.start(1)) - 1;
            if (attribute.group(1).equals("href")) {
                facts.link(line, attribute.group(2));
            } else {
                facts.anchor(line, attribute.group(2));
            }
        }
    }
}
