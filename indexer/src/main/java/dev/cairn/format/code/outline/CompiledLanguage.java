package dev.cairn.format.code.outline;

import dev.cairn.core.Texts;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.format.code.language.Flag;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.language.Role;
import dev.cairn.format.code.syntax.Grammar;
import dev.cairn.format.code.syntax.SyntaxTree;
import dev.cairn.format.code.syntax.TreeQuery;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A language's grammar with its compiled query, loaded on first need. */
public final class CompiledLanguage {
    private static final Map<String, CompiledLanguage> LOADED = new ConcurrentHashMap<>();
    private static final String INHERITS = "; inherits: ";

    private final Grammar grammar;
    private final TreeQuery query;
    private final List<Optional<Enum<?>>> meanings = new ArrayList<>();

    private CompiledLanguage(Language language, DataDirectory data) {
        grammar = Grammar.load(language.grammar(), data);
        query = new TreeQuery(grammar, queryText(language.grammar()));
        Map<String, Enum<?>> vocabulary = vocabulary();
        for (String name : query.captureNames()) {
            if (!name.startsWith("_") && !vocabulary.containsKey(name)) {
                throw new IllegalArgumentException("Unknown capture @" + name + " in " + language.grammar() + ".scm");
            }
            meanings.add(Optional.ofNullable(vocabulary.get(name)));
        }
    }

    /** A native library is loaded once in a process, from the cache of whoever asks first. */
    public static CompiledLanguage of(Language language, DataDirectory data) {
        return LOADED.computeIfAbsent(language.grammar(), unused -> new CompiledLanguage(language, data));
    }

    public Grammar grammar() {
        return grammar;
    }

    public Marks mark(SyntaxTree tree) {
        Marks marks = new Marks(tree, meanings);
        query.run(tree, marks::add);
        return marks;
    }

    private static Map<String, Enum<?>> vocabulary() {
        Map<String, Enum<?>> vocabulary = new HashMap<>();
        for (Enum<?>[] words : List.of(Role.values(), Part.values(), Flag.values())) {
            for (Enum<?> word : words) {
                vocabulary.put(word.name().toLowerCase(Locale.ROOT).replace('_', '.'), word);
            }
        }
        for (Kind kind : Kind.values()) {
            vocabulary.put(kind.capture(), kind);
        }
        return vocabulary;
    }

    /** A file's own patterns come first, so that they win over inherited ones. */
    private static String queryText(String name) {
        String text = Texts.resource(CompiledLanguage.class, "/dev/cairn/format/code/queries/" + name + ".scm");
        return text.startsWith(INHERITS)
                ? text + queryText(text.substring(INHERITS.length(), text.indexOf('\n')))
                : text;
    }
}
