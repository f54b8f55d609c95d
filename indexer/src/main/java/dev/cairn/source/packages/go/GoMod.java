package dev.cairn.source.packages.go;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The directives of a go.mod or a go.work. */
public record GoMod(String module, List<Required> required, List<String> used, List<Replaced> replaced) {
    private static final Splitter WORDS =
            Splitter.on(CharMatcher.anyOf(" \t\r\"`")).omitEmptyStrings();

    private static final Pattern INDIRECT = Pattern.compile("//\\s*+indirect(;|\\s*+$)");

    public record Required(String path, String version, boolean direct) {}

    /**
     * @param version "" for every version
     * @param targetVersion "" where the target is a folder
     */
    public record Replaced(String path, String version, String target, String targetVersion) {}

    public static GoMod parse(String text) {
        String module = "";
        List<Required> required = new ArrayList<>();
        List<String> used = new ArrayList<>();
        List<Replaced> replaced = new ArrayList<>();
        String block = "";
        for (String line : Splitter.on('\n').split(text)) {
            int comment = line.indexOf("//");
            String code = (comment < 0 ? line : line.substring(0, comment)).strip();
            if (code.endsWith("(") || code.equals(")")) {
                block = code.substring(0, code.length() - 1);
                continue;
            }
            List<String> words = WORDS.splitToList(block + " " + code);
            int arrow = words.indexOf("=>");
            switch (words.size() < 2 ? "" : words.get(0)) {
                case "module" -> module = words.get(1);
                case "require" ->
                    required.add(new Required(
                            words.get(1), at(words, 2), !INDIRECT.matcher(line).find()));
                case "use" -> used.add(words.get(1));
                case "replace" -> {
                    if (arrow > 1 && arrow + 1 < words.size()) {
                        replaced.add(new Replaced(
                                words.get(1),
                                arrow > 2 ? words.get(2) : "",
                                words.get(arrow + 1),
                                at(words, arrow + 2)));
                    }
                }
                default -> {}
            }
        }
        return new GoMod(module, required, used, replaced);
    }

    /** What the last replacement of any version of a module names; "" if there is none. */
    public String targetOf(String path) {
        return replaced.stream()
                .filter(each -> each.path().equals(path))
                .map(Replaced::target)
                .reduce("", (earlier, later) -> later);
    }

    /** A replacement of the very version comes before one of all versions. */
    @Nullable
    Replaced replacementOf(Required module) {
        Replaced found = null;
        for (Replaced each : replaced) {
            boolean fits =
                    each.version().isEmpty() ? found == null : each.version().equals(module.version());
            found = fits && each.path().equals(module.path()) ? each : found;
        }
        return found;
    }

    private static String at(List<String> words, int index) {
        return index < words.size() ? words.get(index) : "";
    }
}
