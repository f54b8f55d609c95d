package dev.cairn.query.map;

import com.google.common.base.CharMatcher;
import dev.cairn.core.Texts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** What a README says of its own folder, and of the parts that it names. Other markup than Markdown reads well enough. */
final class Readme {
    private static final int MAX_CHARS = 40_000;
    private static final int FEWEST_WORDS = 3;
    private static final int MAX_DEPTH = 20;
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();
    private static final Pattern FRONT_MATTER = Pattern.compile("(?s)\\A---\\n.*?\\n---\\n");
    private static final Pattern HTML = Pattern.compile("(?s)<!--.*?-->|<(a|h\\d)\\b.*?</\\1>|<[^<>]*+>|&\\w++;");
    private static final Pattern INTRODUCTION =
            Pattern.compile("(?i)\\W*(?:about|overview|introduction|description|what)\\b.*");
    private static final Pattern LABELLED = Pattern.compile("(.{2,60}?)(?::| [-–—]) (.+)");
    private static final CharMatcher LETTER_OR_DIGIT = CharMatcher.forPredicate(Character::isLetterOrDigit);

    private final Map<String, String> parts = new LinkedHashMap<>();
    private String title = "";
    private String introduction = "";

    Readme(String text) {
        String heading = "";
        int headings = 0;
        for (Node block : children(
                PARSER.parse(FRONT_MATTER.matcher(Texts.head(text, MAX_CHARS)).replaceFirst("")))) {
            if (block instanceof Heading) {
                heading = plain(block, true, 0).strip();
                title = headings++ == 0 ? heading : title;
            } else if (block instanceof Paragraph || block instanceof HtmlBlock || block instanceof BlockQuote) {
                String prose = prose(block);
                if (introduction.isEmpty()
                        && (headings <= 1 || INTRODUCTION.matcher(heading).matches())) {
                    introduction = prose;
                }
                label(heading, prose);
            } else {
                labelsIn(block, 0);
            }
        }
    }

    /** Its letters and digits in lower case, so that "Account service" is "account-service". */
    static String key(String name) {
        return LETTER_OR_DIGIT.retainFrom(name.toLowerCase(Locale.ROOT));
    }

    String title() {
        return title;
    }

    /** The first paragraph of prose; "" if the file starts with how to install or the like. */
    String introduction() {
        return introduction;
    }

    /** What follows a heading, or the label of a list's item or a table's row, by its {@link #key}. */
    Map<String, String> parts() {
        return parts;
    }

    private void labelsIn(Node node, int depth) {
        List<Node> children = children(node);
        if (node instanceof TableRow && children.size() > 1) {
            label(plain(children.get(0), true, 0), prose(children.get(1)));
        } else if (node instanceof Paragraph) {
            Matcher item = LABELLED.matcher(Texts.oneLine(plain(node, true, 0)));
            if (item.matches() && !item.group(2).contains("://")) {
                label(item.group(1), item.group(2));
            }
        } else if (depth < MAX_DEPTH) {
            children.forEach(child -> labelsIn(child, depth + 1));
        }
    }

    private void label(String name, String text) {
        if (!text.isEmpty()) {
            parts.putIfAbsent(key(name), text);
        }
    }

    /** "" for badges, rows of links and directives. */
    private static String prose(Node block) {
        String text = Texts.oneLine(plain(block, true, 0)).strip();
        long words = Texts.words(plain(block, false, 0)).stream()
                .filter(LETTER_OR_DIGIT::matchesAnyOf)
                .count();
        return words < FEWEST_WORDS || text.startsWith(".. ") || text.startsWith("[!") || text.startsWith(":")
                ? ""
                : text;
    }

    private static String plain(Node node, boolean withLinks, int depth) {
        if (node instanceof Text text) {
            return text.getLiteral();
        }
        if (node instanceof Code code) {
            return code.getLiteral();
        }
        if (node instanceof HtmlBlock html) {
            return HTML.matcher(html.getLiteral()).replaceAll(" ");
        }
        if (node instanceof Image || (node instanceof Link && !withLinks) || depth > MAX_DEPTH) {
            return "";
        }
        StringBuilder out = new StringBuilder(
                node instanceof SoftLineBreak || node instanceof HardLineBreak || node instanceof Paragraph ? " " : "");
        children(node).forEach(child -> out.append(plain(child, withLinks, depth + 1)));
        return out.toString();
    }

    private static List<Node> children(Node node) {
        List<Node> children = new ArrayList<>();
        for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
            children.add(child);
        }
        return children;
    }
}
