package dev.cairn.format.markup;

import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import dev.cairn.format.document.DocumentFacts.Kind;
import dev.cairn.format.document.FactCollector;
import dev.cairn.format.document.Heading;
import dev.cairn.format.document.PassageCollector;
import dev.cairn.format.document.Windows;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** AsciiDoc, by section. */
public record AsciiDocFormat(Windows windows) implements Format {
    private static final Pattern TITLE = Pattern.compile("(={1,6}|#{1,6})[ \\t]++(\\S.*)");
    private static final Pattern VERBATIM_FENCE = Pattern.compile("-{4,}+|\\.{4,}+|/{4,}+|\\+{4,}+|```");
    private static final Pattern ANCHOR = Pattern.compile("\\[(?:\\[|#|id=\"?)([A-Za-z_][\\w:-]*+)");
    private static final Pattern INLINE = Pattern.compile(
            "`\\+?([^`+]{1,300}+)\\+?`|\\b(?:link:|include::)([^\\s\\[]{1,300}+)\\[|(?:\\bxref:|<<)([^\\s\\[,>]{1,300}+)[\\[,>]");

    @Override
    public boolean reads(String path) {
        return Set.of("adoc", "asciidoc").contains(RelativePaths.extension(path));
    }

    @Override
    public Extraction extract(String path, Lines text) {
        List<Heading> headings = new ArrayList<>();
        FactCollector facts = new FactCollector();
        String fence = "";
        for (int number = 1; number <= text.count(); number++) {
            String line = text.line(number).stripTrailing();
            Matcher delimiter = VERBATIM_FENCE.matcher(line);
            Matcher title = TITLE.matcher(line);
            if (!fence.isEmpty()) {
                fence = line.equals(fence) ? "" : fence;
                readInline(line.startsWith("include::") ? line : "", number, facts);
            } else if (delimiter.matches() || line.startsWith("```")) {
                fence = line.startsWith("```") ? "```" : line;
            } else if (!line.startsWith("//")) {
                if (title.matches() && !text.line(number - 1).startsWith("[discrete")) {
                    Heading heading = new Heading(
                            withAttributes(text, number), title.group(1).length(), plain(title.group(2)));
                    facts.anchor(number, "_" + Heading.slug(heading.title()).replace('-', '_'));
                    headings.add(heading);
                }
                readInline(line, number, facts);
            }
        }
        facts.headings(headings);
        return facts.document("asciidoc", PassageCollector.ofSections(windows, text, headings), List.of());
    }

    private static int withAttributes(Lines text, int title) {
        int first = title;
        while (text.line(first - 1).startsWith("[")
                && text.line(first - 1).stripTrailing().endsWith("]")) {
            first--;
        }
        return first;
    }

    private static String plain(String title) {
        return title.replaceAll("`| ={1,6}$|\\[\\[[^\\[\\]]*+]]", "");
    }

    private static void readInline(String line, int number, FactCollector facts) {
        ANCHOR.matcher(line).results().forEach(anchor -> facts.label(number, anchor.group(1)));
        Matcher inline = INLINE.matcher(line);
        while (inline.find()) {
            if (inline.group(1) != null) {
                facts.code(number, inline.group(1));
            } else if (inline.group(2) != null) {
                facts.link(number, inline.group(2));
            } else if (inline.group(3).contains("#") || inline.group(3).endsWith(".adoc")) {
                facts.link(number, inline.group(3));
            } else {
                facts.mention(Kind.LABEL, number, inline.group(3));
            }
        }
        facts.prose(number, inline.replaceAll(" "));
    }
}
