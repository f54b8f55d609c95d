package dev.cairn.format.code.comment;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewrites with block tags the styles that have none: docstrings after Google, NumPy and Sphinx, and the Markdown of
 * rustdoc and Swift.
 */
final class DocstringSections {

    private static final Pattern SPHINX_FIELD = Pattern.compile(":(\\w+)(?: (?:([^:]+) )?([^: ]+))?:(?: |$)(.*)");
    private static final Pattern CALLOUT = Pattern.compile("- (Parameter|Returns|Throws|SeeAlso)(?: (\\w+))?:(.*)");
    private static final Pattern ENTRY =
            Pattern.compile("(?:[-*] )?[*`\\[]*([\\w.]+)[*`\\]]*(?: \\(([^:]*)\\))?(?: ?:| -|$)(.*)");

    private final List<String> rewritten = new ArrayList<>();
    private String section = "";
    private boolean underlined;
    /** A line that is indented no further than this ends the section; -1 if only a heading does. */
    private int headingIndent = -1;

    private int entryIndent = -1;

    private DocstringSections() {}

    static List<String> rewrite(List<String> lines) {
        DocstringSections sections = new DocstringSections();
        boolean fenced = false;
        int at = 0;
        while (at < lines.size()) {
            String line = lines.get(at++);
            boolean fence = line.startsWith("```", CommentText.indent(line));
            if (fenced || fence || line.isEmpty()) {
                sections.rewritten.add(line);
                fenced ^= fence;
            } else if (at < lines.size() && lines.get(at).startsWith("---", CommentText.indent(line))) {
                sections.open(line.strip(), -1, true);
                at++;
            } else {
                sections.read(line, at < lines.size() ? lines.get(at) : "");
            }
        }
        return sections.rewritten;
    }

    private void read(String line, String next) {
        int indent = CommentText.indent(line);
        String text = line.substring(indent);
        if (!section.isEmpty() && indent <= headingIndent) {
            section = "";
            rewritten.add("@remarks");
        }
        if (indent == 0 && (text.startsWith("# ") || text.startsWith("## "))) {
            open(text.substring(text.indexOf(' ') + 1), -1, false);
        } else if (text.endsWith(":")
                && CommentText.indent(next) > indent
                && !tagOf(text).isEmpty()) {
            open(text, indent, false);
        } else if (!readField(text) && !readEntry(text, indent)) {
            rewritten.add(line);
        }
    }

    /** The tag for what a heading introduces; "" if there is none. */
    private static String tagOf(String heading) {
        return switch (heading.replace(":", "").replace("- ", "").toLowerCase(Locale.ROOT)) {
            case "args", "arguments", "parameters", "params", "keyword args", "keyword arguments" -> "param";
            case "returns", "return", "yields" -> "return";
            case "raises", "throws", "errors" -> "throws";
            case "example", "examples", "usage" -> "example";
            case "see also" -> "see";
            default -> "";
        };
    }

    private void open(String heading, int indent, boolean isUnderlined) {
        section = tagOf(heading);
        headingIndent = indent;
        underlined = isUnderlined;
        entryIndent = -1;
        rewritten.add(section.equals("example") || section.equals("return") ? "@" + section : "@remarks");
        if (section.isEmpty()) {
            rewritten.add(heading);
            rewritten.add("");
        }
    }

    private boolean readField(String text) {
        boolean sphinx = text.startsWith(":");
        if (!sphinx && !text.startsWith("- ")) {
            return false;
        }
        Matcher field = (sphinx ? SPHINX_FIELD : CALLOUT).matcher(text);
        if (!field.matches()) {
            return false;
        }
        String type = sphinx && field.group(2) != null ? "{" + field.group(2) + "} " : "";
        String name = Objects.requireNonNullElse(field.group(sphinx ? 3 : 2), "");
        rewritten.add(
                "@" + field.group(1).toLowerCase(Locale.ROOT) + " " + type + name + " " + field.group(sphinx ? 4 : 3));
        return true;
    }

    private boolean readEntry(String text, int indent) {
        if (section.isEmpty() || section.equals("example") || (entryIndent >= 0 && indent > entryIndent)) {
            return false;
        }
        entryIndent = indent;
        if (section.equals("return")) {
            if (underlined) {
                rewritten.add(
                        "@return {" + text.substring(text.indexOf(':') + 1).strip() + "}");
            }
            return underlined;
        }
        if (section.equals("see")) {
            rewritten.add("@see " + (text.startsWith("- ") || text.startsWith("* ") ? text.substring(2) : text));
            return true;
        }
        Matcher entry = ENTRY.matcher(text);
        if (!entry.matches()) {
            return false;
        }
        String type = underlined ? entry.group(3).strip() : Objects.requireNonNullElse(entry.group(2), "");
        String braced = type.isEmpty() ? "" : "{" + type + "} ";
        rewritten.add("@" + section + " " + braced + entry.group(1) + " " + (underlined ? "" : entry.group(3)));
        return true;
    }
}
