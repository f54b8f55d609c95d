package dev.cairn.format.markup;

import dev.cairn.core.Lines;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The YAML or TOML block that opens a Markdown file. It is read by lines, since masking or a template may have left it
 * invalid.
 *
 * @param lastLine that of the closing fence; 0 where there is no block
 * @param names the title and the aliases
 */
record FrontMatter(int lastLine, String title, List<String> names) {
    private static final FrontMatter NONE = new FrontMatter(0, "", List.of());
    private static final Pattern ENTRY = Pattern.compile("([\\w-]++) *+[:=](.*)");

    static FrontMatter of(Lines text) {
        String fence = text.line(1).strip();
        if (!fence.equals("---") && !fence.equals("+++")) {
            return NONE;
        }
        String title = "";
        String key = "";
        List<String> names = new ArrayList<>();
        for (int number = 2; number <= text.count(); number++) {
            String line = text.line(number).stripTrailing();
            if (line.equals(fence) || line.equals("...")) {
                return key.isEmpty() ? NONE : new FrontMatter(number, title, names);
            }
            Matcher entry = ENTRY.matcher(line);
            String value = entry.matches() ? entry.group(2) : line.replaceFirst("^ *+- ", "");
            key = entry.matches() ? entry.group(1) : key;
            if (key.equals("title") && entry.matches()) {
                title = unquote(value);
                names.add(title);
            } else if (key.equals("aliases") || key.equals("alias")) {
                Arrays.stream(value.split("[,\\[\\]]", -1))
                        .map(FrontMatter::unquote)
                        .filter(name -> !name.isEmpty())
                        .forEach(names::add);
            }
        }
        return NONE;
    }

    private static String unquote(String value) {
        return value.strip().replaceAll("^[\"']|[\"']$|^[|>]-?$", "");
    }
}
