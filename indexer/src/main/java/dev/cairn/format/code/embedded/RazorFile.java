package dev.cairn.format.code.embedded;

import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.language.Languages;
import dev.cairn.format.code.outline.Splitter.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads a Razor component or view as the partial class that it is compiled to. */
final class RazorFile {
    private static final Pattern MEMBERS = Pattern.compile("@(?:code|functions)\\s*+\\{");
    private static final Set<String> VIEW_ROOTS = Set.of("Areas", "Pages", "Views");

    /** Markup is in a lambda of a conversion operator: code within the class that is no symbol. */
    private static final String MARKUP_HOLDER = "implicit operator int() => () => {";

    private final Lines file;
    private final boolean isComponent;
    private final GeneratedCode body;
    private final RazorDirectives directives;

    private RazorFile(Lines file, boolean isComponent) {
        this.file = file;
        this.isComponent = isComponent;
        this.body = new GeneratedCode(file);
        this.directives = new RazorDirectives(file);
    }

    static SourceText read(String label, String path, Lines file) {
        RazorFile razor = new RazorFile(file, RelativePaths.extension(path).equals("razor"));
        String stem = RelativePaths.stem(path);
        GeneratedCode code;
        if (file.text().isBlank()) {
            code = razor.body;
        } else if (stem.equals("_Imports") || stem.equals("_ViewImports")) {
            code = razor.imports();
        } else {
            code = razor.partialClass(Html.identifier(razor.isComponent ? stem : viewName(path)));
        }
        return code.toSource(label, Languages.named("csharp"), List.of(new Range(1, file.count())));
    }

    /** As the compiler has it, "Views_Order_Index": most views share their name with other views, or with a model. */
    private static String viewName(String path) {
        List<String> folders = List.of(RelativePaths.parent(path).split("/", -1));
        int first = 0;
        while (first < folders.size() - 1 && !VIEW_ROOTS.contains(folders.get(first))) {
            first++;
        }
        String prefix = String.join("_", folders.subList(first, folders.size()));
        return (prefix.isEmpty() ? "" : prefix + "_") + RelativePaths.stem(path);
    }

    private GeneratedCode imports() {
        Cursor in = new Cursor(file.text(), new Span(0, file.text().length()));
        RazorMarkup markup = new RazorMarkup(in, body, isComponent);
        while (markup.readToDirective()) {
            directives.read(in);
        }
        return directives.globalImports();
    }

    private GeneratedCode partialClass(String name) {
        for (Span section : sections()) {
            Cursor in = new Cursor(file.text(), section);
            RazorMarkup markup = new RazorMarkup(in, body, isComponent);
            if (!in.take(MEMBERS).isEmpty()) {
                markup.code().readContents();
            }
            readMarkup(in, markup);
        }
        body.moveTo(file.text().stripTrailing().length() - 1).write("}");
        return directives.classHead(name).write(" {").append(body);
    }

    private void readMarkup(Cursor in, RazorMarkup markup) {
        body.write(" ").openMarkup(MARKUP_HOLDER);
        while (markup.readToDirective()) {
            RazorDirectives.Injection injected = directives.read(in);
            if (injected != null) {
                body.closeMarkup("};");
                body.copy(injected.type()).write(" ").copy(injected.name()).write(" { get; }");
                body.openMarkup(MARKUP_HOLDER);
            }
        }
        body.closeMarkup("};");
    }

    /** The file, cut before each block of members, so that markup that is left open cannot reach into one. */
    private List<Span> sections() {
        List<Span> sections = new ArrayList<>();
        Cursor in = new Cursor(file.text(), new Span(0, file.text().length()));
        int start = 0;
        while (in.hasMore()) {
            if (in.skipComment("@*", "*@") || in.skipComment("<!--", "-->") || in.take("@@")) {
                continue;
            }
            boolean free = in.peek(-1) == '>' || Character.isWhitespace(in.peek(-1));
            if (in.peek(0) == '@' && free && in.sees(MEMBERS) != null) {
                sections.add(new Span(start, in.at()));
                start = in.at();
            }
            in.skip(1);
        }
        sections.add(new Span(start, in.end()));
        return sections;
    }
}
