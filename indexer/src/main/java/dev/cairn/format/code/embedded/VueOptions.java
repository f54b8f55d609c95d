package dev.cairn.format.code.embedded;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Makes what a component of Vue's Options API offers reachable by name. Each object of members is assigned to a
 * variable, {@code methods: $methods = {...}}, so that {@code save} and {@code this.save} can be {@code $methods.save}.
 */
final class VueOptions {
    private static final Set<String> OPTIONS = Set.of("methods", "computed", "filters");
    /** Of the options in {@code export default defineComponent({...})}. */
    private static final int DEEPEST = 2;

    private final String text;
    private final Map<Span, String> edits;
    private final Set<String> holders = new LinkedHashSet<>();
    private final Map<String, String> holderOf = new HashMap<>();

    /** @param edits takes the pieces of the script to replace */
    VueOptions(String text, Map<Span, String> edits) {
        this.text = text;
        this.edits = edits;
    }

    /** The code that a name in the template stands for. */
    String meaningOf(String name) {
        return holderOf.containsKey(name) ? holderOf.get(name) + "." + name : name;
    }

    /** Declares the variables, in a way that makes no symbols. */
    String declaration() {
        return holders.isEmpty() ? "" : "let [" + String.join(", ", holders) + "] = [];";
    }

    void read(Span script) {
        ScriptTokens tokens = new ScriptTokens(text, script);
        int setupDepth = -1;
        while (tokens.next()) {
            boolean isOption = tokens.depth() <= DEEPEST && tokens.opensMember();
            if (isOption && OPTIONS.contains(tokens.text()) && tokens.after() == ':') {
                String holder = "$" + tokens.text();
                tokens.next();
                readMembers(tokens, holder);
            } else if (tokens.depth() <= DEEPEST && tokens.is("setup")) {
                setupDepth = tokens.depth();
            } else if (tokens.depth() == setupDepth && tokens.is(",")) {
                setupDepth = -1;
            } else if (setupDepth > 0 && tokens.depth() == setupDepth + 1 && tokens.is("return")) {
                readMembers(tokens, "$setup");
            }
        }
        replaceThis(script);
    }

    private void readMembers(ScriptTokens tokens, String holder) {
        if (tokens.after() != '{' || !holders.add(holder)) {
            return;
        }
        tokens.next();
        edits.put(tokens.token(), holder + " = {");
        int depth = tokens.depth();
        boolean afterAsync = false;
        while (tokens.next() && tokens.depth() >= depth) {
            boolean opens = tokens.depth() == depth && (afterAsync || tokens.opensMember());
            afterAsync = opens && tokens.is("async");
            if (opens && tokens.isName() && !afterAsync) {
                holderOf.putIfAbsent(tokens.text(), holder);
            }
        }
    }

    private void replaceThis(Span script) {
        for (ScriptTokens tokens = new ScriptTokens(text, script); tokens.next(); ) {
            Span self = tokens.token();
            if (tokens.is("this") && tokens.after() == '.' && tokens.next() && tokens.next()) {
                String holder = holderOf.get(tokens.text());
                if (holder != null) {
                    edits.put(self, holder);
                }
            }
        }
    }
}
