package dev.cairn.format.code.embedded;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.cairn.core.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects a Razor file's directives, wherever they stand, and writes the head of its class from them. */
final class RazorDirectives {
    static final Pattern KEYWORD = Pattern.compile(
            "@(using(?![ \\t]*+\\()|namespace|inherits|implements|typeparam|model|layout|attribute|inject|page"
                    + "|rendermode|preservewhitespace|addTagHelper|removeTagHelper|tagHelperPrefix)(?!\\S)");

    private static final Pattern TYPE_PARAMETER = Pattern.compile("[\\p{L}\\w]++");

    /** What {@code @inject} declares. */
    record Injection(Span type, Span name) {}

    private final Lines file;
    private final String text;
    private final ListMultimap<String, Span> arguments = ArrayListMultimap.create();

    RazorDirectives(Lines file) {
        this.file = file;
        this.text = file.text();
    }

    /** Passes the directive at the cursor. One that is not well formed is left out. */
    @Nullable
    Injection read(Cursor in) {
        String keyword = in.take(KEYWORD).of(text).substring(1);
        Span rest = in.moveTo(Math.min(in.next("\n"), in.next("@*"))).strip(text);
        String written = CharMatcher.anyOf("; \t").trimTrailingFrom(rest.of(text));
        Span argument = new Span(rest.start(), rest.start() + written.length());
        if (!DirectiveSyntax.isSound(keyword, written)) {
            return null;
        }
        if (!keyword.equals("inject")) {
            arguments.put(keyword, argument);
            return null;
        }
        int space = argument.start() + CharMatcher.whitespace().lastIndexIn(written);
        Span type = new Span(argument.start(), space);
        arguments.put(keyword, type);
        return new Injection(type, new Span(space + 1, argument.end()));
    }

    /** What a file of imports says for the files around it. */
    GeneratedCode globalImports() {
        GeneratedCode code = new GeneratedCode(file);
        for (Span using : arguments.get("using")) {
            code.moveTo(using.start()).write("global using ").copy(using).write("; ");
        }
        for (String keyword : List.of("inject", "inherits", "layout")) {
            arguments
                    .get(keyword)
                    .forEach(type -> code.write("_ = typeof(").copy(type).write("); "));
        }
        return code;
    }

    /** All on the first line. */
    GeneratedCode classHead(String name) {
        GeneratedCode code = new GeneratedCode(file);
        arguments.get("using").forEach(using -> list(code, "using ", List.of(using), "; "));
        list(code, "namespace ", first("namespace"), "; ");
        arguments.get("attribute").forEach(code::quote);
        list(code, "[LayoutAttribute(typeof(", first("layout"), "))]");
        code.write(" partial class " + name);
        List<Span> parameters = new ArrayList<>();
        List<Span> constraints = new ArrayList<>();
        for (Span declared : arguments.get("typeparam")) {
            Matcher parameter = TYPE_PARAMETER.matcher(text).region(declared.start(), declared.end());
            if (parameter.lookingAt()) {
                parameters.add(new Span(declared.start(), parameter.end()));
                constraints.add(new Span(parameter.end(), declared.end()));
            }
        }
        list(code, "<", parameters, ">");
        // A parameter of the class is seen by all of it, and is no symbol.
        list(code, "(", first("model"), " Model)");
        List<Span> supertypes = new ArrayList<>(first("inherits"));
        supertypes.addAll(arguments.get("implements"));
        list(code, " : ", supertypes, "");
        constraints.forEach(code::quote);
        return code;
    }

    private List<Span> first(String keyword) {
        return arguments.get(keyword).stream().limit(1).toList();
    }

    private static void list(GeneratedCode code, String before, List<Span> items, String after) {
        for (int i = 0; i < items.size(); i++) {
            code.write(i == 0 ? before : ", ").quote(items.get(i));
        }
        code.write(items.isEmpty() ? "" : after);
    }
}
