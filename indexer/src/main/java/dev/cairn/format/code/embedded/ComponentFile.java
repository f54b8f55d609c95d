package dev.cairn.format.code.embedded;

import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.language.Languages;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Reads a Vue or Svelte file as a module: its scripts, and its template as the function that it exports. */
final class ComponentFile {
    private static final Set<String> DECLARATIONS = Set.of("class", "abstract", "function", "async");

    private final String text;
    private final boolean isVue;
    private final String name;
    private final GeneratedCode out;
    private final VueOptions options;
    private final VueProps props;
    /** The pieces of the scripts to replace. */
    private final TreeMap<Span, String> edits = new TreeMap<>(Comparator.comparingInt(Span::start));

    private boolean scriptUsesName;
    private boolean scriptDeclaresComponent;

    private ComponentFile(String path, Lines file) {
        this.text = file.text();
        this.isVue = RelativePaths.extension(path).equals("vue");
        this.name = nameOf(path);
        this.out = new GeneratedCode(file);
        this.options = new VueOptions(text, edits);
        this.props = new VueProps(text);
    }

    static SourceText read(String label, String path, Lines file) {
        ScriptBlocks blocks = ScriptBlocks.of(file);
        ComponentFile component = new ComponentFile(path, file);
        if (!file.text().isBlank()) {
            blocks.scripts().forEach(component::inspect);
            component.write(blocks);
        }
        return component.out.toSource(label, Languages.ofGrammar(blocks.grammar()), blocks.regions());
    }

    /** As its tag would be: "CartItem" for cart-item.vue and cart-item/index.vue, "Page" for +page.svelte. */
    private static String nameOf(String path) {
        String stem = RelativePaths.stem(path);
        String folder = RelativePaths.name(RelativePaths.parent(path));
        String name = stem.equals("index") && !folder.isEmpty() ? folder : stem;
        return Html.identifier(Html.pascalCase(name.replaceAll("[^\\p{L}\\w]", "-")));
    }

    private void inspect(Span script) {
        Span export = new Span(0, 0);
        boolean exportsOptions = false;
        for (ScriptTokens tokens = new ScriptTokens(text, script); tokens.next(); ) {
            Span keyword = tokens.token();
            if (!export.isEmpty() && tokens.is("default") && tokens.next()) {
                if (DECLARATIONS.contains(tokens.text())) {
                    scriptDeclaresComponent = true;
                } else {
                    // The options are only a part of the component.
                    exportsOptions = true;
                    edits.put(export, "void");
                    edits.put(keyword, "");
                }
            }
            export = tokens.is("export") && tokens.depth() == 0 ? tokens.token() : new Span(0, 0);
            scriptUsesName |= tokens.is(name);
        }
        if (isVue) {
            props.read(script);
        }
        if (isVue && exportsOptions) {
            options.read(script);
        }
    }

    private void write(ScriptBlocks blocks) {
        List<Span> templates = blocks.gaps().stream()
                .map(gap -> isVue ? VueMarkup.within(text, gap) : SvelteMarkup.within(text, gap))
                .toList();
        int longest = 0;
        for (int i = 0; i < templates.size(); i++) {
            longest = templates.get(i).length() > templates.get(longest).length() ? i : longest;
        }
        props.writeDeclaration(out.write(options.declaration()));
        for (int i = 0; i < templates.size(); i++) {
            writeTemplate(templates.get(i), i == longest && !scriptDeclaresComponent);
            if (i < blocks.scripts().size()) {
                writeScript(blocks.scripts().get(i));
            }
        }
    }

    private void writeTemplate(Span template, boolean isComponent) {
        if (template.isEmpty() && !isComponent) {
            return;
        }
        out.moveTo(template.start());
        if (!isComponent) {
            out.write("void function () {");
        } else if (scriptUsesName) {
            // A declaration would hide the script's name: Button.vue often imports another Button.
            out.write("export default exports." + name + " = function () {");
        } else {
            out.write("export default function " + name + "() {");
        }
        out.openMarkup("{");
        Cursor in = new Cursor(text, template);
        if (isVue) {
            new VueMarkup(in, new TemplateCode(text, out, each -> props.meaningOf(options.meaningOf(each)))).read();
        } else {
            new SvelteMarkup(in, new TemplateCode(text, out, SvelteStores::meaningOf)).read();
        }
        out.closeMarkup("}").moveTo(template.end() - 1).write("};");
    }

    private void writeScript(Span script) {
        int copied = script.start();
        for (Map.Entry<Span, String> edit :
                edits.subMap(script, new Span(script.end(), script.end())).entrySet()) {
            out.copy(new Span(copied, edit.getKey().start())).write(edit.getValue());
            copied = edit.getKey().end();
        }
        out.copy(new Span(copied, script.end()));
        // This ends the last statement. A semicolon on a later line would make that line a part of it.
        boolean lineEnded =
                text.substring(script.strip(text).end(), script.end()).contains("\n");
        out.write(lineEnded ? "{}" : ";");
        if (!isVue) {
            SvelteStores.writeUses(text, script, out);
        }
    }
}
