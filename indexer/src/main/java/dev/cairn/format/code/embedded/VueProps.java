package dev.cairn.format.code.embedded;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.HashSet;
import java.util.Set;

/** Lets a template reach the props of {@code defineProps<Props>()}, where the file declares that type. */
final class VueProps {
    private static final Set<String> VARIABLE_KEYWORDS = Set.of("const", "let", "var", "function", "import");

    private final String text;
    private final SetMultimap<String, String> membersOfType = HashMultimap.create();
    private final Set<String> variables = new HashSet<>();
    private Span type = new Span(0, 0);
    private Set<String> props = Set.of();

    VueProps(String text) {
        this.text = text;
    }

    /** The code that a name in the template stands for. A variable of the script hides a prop. */
    String meaningOf(String name) {
        return props.contains(name) && !variables.contains(name) ? "$given." + name : name;
    }

    /** Declares the variable that holds the props, in a way that makes no symbol. */
    void writeDeclaration(GeneratedCode out) {
        if (!props.isEmpty()) {
            out.write("let [$given] = []; $given = {} as ").quote(type).write(";");
        }
    }

    void read(Span script) {
        String previous = "";
        String declared = "";
        for (ScriptTokens tokens = new ScriptTokens(text, script); tokens.next(); previous = tokens.text()) {
            if (tokens.is("defineProps") && tokens.after() == '<' && tokens.next() && tokens.next()) {
                type = tokens.token();
            } else if (tokens.depth() == 1 && tokens.isName() && (tokens.after() == ':' || tokens.after() == '?')) {
                membersOfType.put(declared, tokens.text());
            } else if (tokens.depth() == 0 && tokens.is("}")) {
                declared = "";
            } else if (tokens.depth() == 0 && (previous.equals("interface") || previous.equals("type"))) {
                declared = tokens.text();
            } else if (tokens.depth() == 0 && VARIABLE_KEYWORDS.contains(previous)) {
                variables.add(tokens.text());
            }
        }
        membersOfType.removeAll("");
        props = membersOfType.get(type.of(text));
    }
}
