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
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** reStructuredText, by section, with Sphinx's roles and directives that name documents or code. */
public record RestructuredTextFormat(Windows windows) implements Format {
    private static final Pattern ADORNMENT = Pattern.compile("(\\p{Punct})\\1++");
    private static final Pattern LABEL = Pattern.compile("\\.\\. _([^:]++):");
    private static final Pattern TARGET = Pattern.compile("\\.\\. _[^:]++: ++(\\S++)");
    private static final Pattern DIRECTIVE = Pattern.compile(" *+\\.\\. ([\\w:-]+?):: *+(.*)");
    private static final Pattern CODE_DIRECTIVE =
            Pattern.compile("(?:\\w++:)?(?:auto)?(?:class|function|method|exception|module|data|attribute)");
    private static final Pattern INLINE = Pattern.compile(
            "``([^`]{1,300}+)``|(?::(?:\\w{1,9}+:)?(\\w{1,20}+):)?`(?:[^`<]{0,300}+<([^`>]{1,300}+)>|([^`]{1,300}+))`(_)?");
    private static final int DEEPEST_LEVEL = 9;

    @Override
    public boolean reads(String path) {
        return RelativePaths.extension(path).equals("rst")
                || path.toLowerCase(Locale.ROOT).endsWith(".rst.txt");
    }

    @Override
    public Extraction extract(String path, Lines text) {
        List<Heading> headings = headings(text);
        FactCollector facts = new FactCollector();
        facts.headings(headings);
        boolean inContents = false;
        for (int number = 1; number <= text.count(); number++) {
            String line = text.line(number).stripTrailing();
            inContents &= line.isEmpty() || Character.isWhitespace(line.charAt(0));
            if (inContents && !line.strip().startsWith(":")) {
                facts.link(number, line.substring(line.indexOf('<') + 1).replace(">", ""));
            } else {
                readLine(line, number, facts);
            }
            inContents |= line.strip().equals(".. toctree::");
        }
        return facts.document("rst", PassageCollector.ofSections(windows, text, headings), List.of());
    }

    /** Levels follow the order in which the styles of adornment first appear. */
    private static List<Heading> headings(Lines text) {
        List<Heading> headings = new ArrayList<>();
        List<String> styles = new ArrayList<>();
        int taken = 0;
        for (int number = 1; number < text.count(); number++) {
            String underline = text.line(number + 1).stripTrailing();
            String title = text.line(number);
            if (!ADORNMENT.matcher(underline).matches()
                    || title.isBlank()
                    || ADORNMENT.matcher(title.strip()).matches()) {
                continue;
            }
            boolean overlined =
                    number - 1 > taken && text.line(number - 1).stripTrailing().equals(underline);
            boolean opensBlock = number - 1 == taken || text.line(number - 1).isBlank();
            if ((overlined || (opensBlock && !Character.isWhitespace(title.charAt(0))))
                    && underline.length() >= Math.min(4, title.strip().length())) {
                String style = underline.substring(0, overlined ? 2 : 1);
                if (!styles.contains(style)) {
                    styles.add(style);
                }
                int first = withLabels(text, overlined ? number - 1 : number, taken);
                headings.add(new Heading(
                        first, Math.min(DEEPEST_LEVEL, styles.indexOf(style) + 1), title.replace("``", "")));
                taken = number + 1;
            }
        }
        return headings;
    }

    private static int withLabels(Lines text, int title, int taken) {
        int first = title;
        for (int line = title - 1; line > taken; line--) {
            if (LABEL.matcher(text.line(line).strip()).matches()) {
                first = line;
            } else if (!text.line(line).isBlank()) {
                break;
            }
        }
        return first;
    }

    private static void readLine(String line, int number, FactCollector facts) {
        Matcher label = LABEL.matcher(line);
        Matcher target = TARGET.matcher(line);
        Matcher directive = DIRECTIVE.matcher(line);
        if (label.matches()) {
            facts.label(number, label.group(1));
        } else if (target.matches()) {
            facts.link(number, target.group(1));
        } else if (directive.matches() && directive.group(1).endsWith("include")) {
            facts.link(number, directive.group(2));
        } else if (directive.matches()
                && CODE_DIRECTIVE.matcher(directive.group(1)).matches()) {
            facts.code(number, directive.group(2));
        } else {
            Matcher inline = INLINE.matcher(line);
            while (inline.find()) {
                readInline(inline, number, facts);
            }
            facts.prose(number, inline.replaceAll(" "));
        }
    }

    private static void readInline(Matcher inline, int number, FactCollector facts) {
        String content = Stream.of(inline.group(1), inline.group(3), inline.group(4))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
        String role = Objects.requireNonNullElse(inline.group(2), "");
        boolean reference = inline.group(5) != null;
        if (role.equals("doc") || role.equals("download") || (reference && inline.group(3) != null)) {
            facts.link(number, content);
        } else if (role.equals("ref")) {
            facts.mention(Kind.LABEL, number, content);
        } else if (reference) {
            facts.link(number, "#" + Heading.slug(content));
        } else {
            facts.code(number, content.replaceFirst("^[~!]", ""));
        }
    }
}
