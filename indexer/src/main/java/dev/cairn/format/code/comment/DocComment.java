package dev.cairn.format.code.comment;

import com.google.common.base.CharMatcher;
import dev.cairn.core.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A doc comment, taken apart: Javadoc, JSDoc, TSDoc, docstrings, XML docs, rustdoc, godoc, YARD, PHPDoc or Doxygen. */
public final class DocComment {
    private static final int LONGEST_COMMENT = 64 * 1024;

    private final StringJoiner prose = new StringJoiner("\n\n");
    private final Map<String, String> parameters = new HashMap<>();
    private final Map<String, String> parameterTypes = new HashMap<>();
    private final Set<String> thrown = new LinkedHashSet<>();
    private final Set<String> see = new LinkedHashSet<>();
    private final List<String> examples = new ArrayList<>(0);
    private @Nullable String returns;
    private @Nullable String returnType;

    private DocComment() {}

    /** Takes the comment with its markers. */
    public static DocComment parse(String comment) {
        DocComment doc = new DocComment();
        if (!comment.isEmpty()) {
            List<String> lines = CommentText.lines(Texts.head(comment, LONGEST_COMMENT));
            doc.readBlocks(XmlTags.isUsedIn(comment) ? XmlTags.rewrite(lines) : DocstringSections.rewrite(lines));
        }
        return doc;
    }

    public String prose() {
        return prose.toString();
    }

    public @Nullable String parameter(String name) {
        return parameters.get(bare(name));
    }

    public @Nullable String parameterType(String name) {
        return parameterTypes.get(bare(name));
    }

    public @Nullable String returns() {
        return returns;
    }

    public @Nullable String returnType() {
        return returnType;
    }

    public List<String> thrown() {
        return List.copyOf(thrown);
    }

    public List<String> examples() {
        return examples;
    }

    public List<String> see() {
        return List.copyOf(see);
    }

    private void readBlocks(List<String> lines) {
        String tag = "remarks";
        List<String> block = new ArrayList<>();
        String closer = null;
        for (String line : lines) {
            String text = line.stripLeading();
            int tagEnd = closer == null ? tagEnd(text) : 0;
            if (tagEnd > 0 && closerOf(text) == null) {
                readBlock(tag, block);
                tag = text.substring(1, tagEnd);
                block = new ArrayList<>(List.of(text.substring(tagEnd)));
            } else {
                block.add(line);
                closer = closer == null ? closerOf(text) : text.contains(closer) ? null : closer;
            }
        }
        readBlock(tag, block);
    }

    private static int tagEnd(String text) {
        int end = 1;
        if (text.startsWith("@") || text.startsWith("\\")) {
            while (end < text.length() && Character.isLetter(text.charAt(end))) {
                end++;
            }
        }
        return end > 2 ? end : 0;
    }

    /** What ends the block of code that this line opens, if it opens one. */
    private static @Nullable String closerOf(String text) {
        if (text.startsWith("```")) {
            return "```";
        }
        if (text.equals("<code>")) {
            return "</code>";
        }
        if (text.startsWith("@code") || text.startsWith("\\code")) {
            return "endcode";
        }
        return text.contains("<pre>") && !text.contains("</pre>") ? "</pre>" : null;
    }

    private void readBlock(String tag, List<String> lines) {
        switch (tag) {
            case "remarks", "brief", "details", "summary", "description", "desc", "note" -> readProse(lines);
            case "deprecated" -> addParagraph("Deprecated. " + String.join(" ", lines));
            case "param", "parameter", "arg", "argument" -> readParameter(joined(lines));
            case "type" -> readParameterType(joined(lines));
            case "return", "returns" -> readReturn(joined(lines));
            case "rtype" -> returnType = joined(lines);
            case "throws", "throw", "exception", "raise", "raises" -> readThrown(joined(lines));
            case "see", "seealso", "sa", "link" -> readSee(joined(lines));
            case "example" -> readExample(lines);
            default -> {}
        }
    }

    private static String joined(List<String> lines) {
        return String.join(" ", lines).strip();
    }

    private void readProse(List<String> lines) {
        StringBuilder paragraph = new StringBuilder();
        int at = 0;
        while (at < lines.size()) {
            String line = lines.get(at);
            int end = codeEnd(lines, at);
            if (line.isEmpty() || end > at) {
                addParagraph(paragraph.toString());
                paragraph.setLength(0);
                addExample(lines.subList(at, end));
            } else {
                paragraph.append(line).append(' ');
            }
            at = Math.max(end, at + 1);
        }
        addParagraph(paragraph.toString());
    }

    /** The index after the block of code that starts at {@code start}; {@code start} if none does. */
    private static int codeEnd(List<String> lines, int start) {
        String line = lines.get(start);
        String closer = closerOf(line.stripLeading());
        int end = start;
        if (closer != null) {
            do {
                end++;
            } while (end < lines.size() && !lines.get(end).contains(closer));
            return Math.min(lines.size(), end + 1);
        }
        if (line.stripLeading().startsWith(">>> ")) {
            while (end < lines.size() && !lines.get(end).isEmpty()) {
                end++;
            }
        } else if (line.startsWith("\t")
                || (line.startsWith("    ") && start > 0 && lines.get(start - 1).isEmpty())) {
            while (end < lines.size() && (lines.get(end).isEmpty() || CommentText.indent(lines.get(end)) > 0)) {
                end++;
            }
        }
        return end;
    }

    private void addParagraph(String text) {
        String plain = text.isEmpty() ? "" : InlineMarkup.plain(text, see);
        if (!plain.isEmpty()) {
            prose.add(plain);
        }
    }

    /** A section of examples may explain its code. */
    private void readExample(List<String> lines) {
        if (lines.stream().anyMatch(line -> closerOf(line.strip()) != null)) {
            readProse(lines);
        } else {
            addExample(lines.stream().map(String::stripTrailing).toList());
        }
    }

    private void addExample(List<String> lines) {
        if (lines.isEmpty()) {
            return;
        }
        String closer = closerOf(lines.get(0).strip());
        int end = closer != null
                        && lines.size() > 1
                        && lines.get(lines.size() - 1).contains(closer)
                ? lines.size() - 1
                : lines.size();
        String code = CommentText.block(lines.subList(closer == null ? 0 : 1, end));
        if (!code.isEmpty()) {
            examples.add(InlineMarkup.unescape(code.replace("<code>", "").replace("</code>", "")));
        }
    }

    /** The type stands before the name in JSDoc and PHPDoc, and on either side in YARD. */
    private void readParameter(String text) {
        String rest = text.startsWith("[in") || text.startsWith("[out]") ? afterWord(text) : text;
        String type = null;
        boolean yardType = rest.length() > 1 && rest.charAt(0) == '[' && Character.isUpperCase(rest.charAt(1));
        if (yardType || rest.startsWith("{") || (!rest.startsWith("$") && isPhpVariable(afterWord(rest)))) {
            type = unbracketed(firstWord(rest));
            rest = afterWord(rest);
        }
        String name = bare(firstWord(rest));
        rest = afterWord(rest);
        if (type == null && rest.startsWith("[")) {
            type = unbracketed(firstWord(rest));
            rest = afterWord(rest);
        }
        if (type != null) {
            parameterTypes.put(name, type);
        }
        if (!rest.isEmpty()) {
            parameters.put(name, InlineMarkup.plain(rest.startsWith("- ") ? rest.substring(2) : rest, see));
        }
    }

    private static boolean isPhpVariable(String text) {
        return text.startsWith("$") || text.startsWith("&$") || text.startsWith("...$");
    }

    private void readParameterType(String text) {
        if (text.startsWith("{")) {
            returnType = unbracketed(firstWord(text));
        } else {
            parameterTypes.put(bare(firstWord(text)), afterWord(text));
        }
    }

    private void readReturn(String text) {
        String rest = text;
        if ((text.startsWith("{") && !text.startsWith("{@")) || text.startsWith("[")) {
            returnType = unbracketed(firstWord(text));
            rest = afterWord(text);
        }
        returns = rest.isEmpty() ? returns : InlineMarkup.plain(rest, see);
    }

    private void readThrown(String text) {
        String error = InlineMarkup.plain(text.startsWith("{@") ? firstWord(text) : unbracketed(firstWord(text)), see);
        if (!error.isEmpty()) {
            thrown.add(error.replace("`", ""));
        }
    }

    private void readSee(String text) {
        int link = text.indexOf("href=\"");
        String target = link < 0
                ? InlineMarkup.plain(text, see)
                : text.substring(link + "href=\"".length()).split("\"", 2)[0];
        if (!target.isEmpty() && !text.startsWith("{@link")) {
            see.add(target);
        }
    }

    private static String firstWord(String text) {
        return text.substring(0, InlineMarkup.wordEnd(text));
    }

    private static String afterWord(String text) {
        return text.substring(InlineMarkup.wordEnd(text)).strip();
    }

    private static String unbracketed(String word) {
        return word.length() > 1 && (word.startsWith("{") || word.startsWith("["))
                ? word.substring(1, word.length() - 1)
                : word;
    }

    /** A parameter's name without sigils, brackets or a default value. */
    private static String bare(String name) {
        String rest = CharMatcher.anyOf("[$&*.\\").trimLeadingFrom(name);
        int end = CharMatcher.anyOf("]=:").indexIn(rest);
        return end < 0 ? rest : rest.substring(0, end);
    }
}
