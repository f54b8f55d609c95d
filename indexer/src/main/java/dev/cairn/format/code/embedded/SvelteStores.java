package dev.cairn.format.code.embedded;

import java.util.Set;

/** In Svelte, {@code $cart} is the value of the store {@code cart}. */
final class SvelteStores {
    private static final Set<String> RUNES =
            Set.of("$state", "$derived", "$effect", "$props", "$bindable", "$inspect", "$host");

    private SvelteStores() {}

    /** The code that a name in the template stands for. A store holds its type argument, as a collection does. */
    static String meaningOf(String name) {
        return isStore(name) ? name.substring(1) + "[0]" : name;
    }

    /** Writes a use of each store that a script reads. The script stays as it is, since signatures quote it. */
    static void writeUses(String text, Span script, GeneratedCode out) {
        for (ScriptTokens tokens = new ScriptTokens(text, script); tokens.next(); ) {
            if (tokens.isVariable() && isStore(tokens.text())) {
                out.write("[").write(tokens.text().substring(1), tokens.token().start());
                out.write("];");
            }
        }
    }

    private static boolean isStore(String name) {
        return name.length() > 1
                && name.charAt(0) == '$'
                && Character.isLetter(name.charAt(1))
                && !RUNES.contains(name);
    }
}
