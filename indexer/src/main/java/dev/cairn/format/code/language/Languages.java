package dev.cairn.format.code.language;

import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.language.Language.Modules;
import dev.cairn.format.code.language.Language.Trait;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every language that is parsed. */
public final class Languages {
    private static final List<Language> ROWS = List.of(
            Language.of("java", "java", "jvm", Modules.NAMESPACES, "java", Trait.IMPLICIT_THIS, Trait.SEPARATE_CALLS),
            Language.of("typescript", "typescript", "node", Modules.NODE, "ts mts cts"),
            Language.of("typescript", "tsx", "node", Modules.NODE, "tsx"),
            Language.of("javascript", "javascript", "node", Modules.NODE, "js jsx mjs cjs"),
            Language.of("python", "python", "python", Modules.PYTHON, "py pyi pyw"),
            Language.of(
                    "csharp",
                    "c-sharp",
                    "dotnet",
                    Modules.NAMESPACES,
                    "cs csx",
                    Trait.IMPLICIT_THIS,
                    Trait.OUTER_NAMESPACES),
            Language.of("go", "go", "go", Modules.GO, "go"));

    /** The files that hold code among other things: what replies call them, by extension. */
    public static final Map<String, String> CONTAINERS = Map.of("vue", "vue", "svelte", "svelte", "ipynb", "jupyter");

    private static final List<Language> ALL =
            Stream.concat(ROWS.stream(), LanguageTable.ROWS.stream()).toList();
    private static final Map<String, Language> BY_EXTENSION = new HashMap<>();
    private static final Map<String, Language> BY_GRAMMAR = new HashMap<>();
    private static final Set<String> NAMES = new HashSet<>(CONTAINERS.values());

    static {
        for (Language language : ALL) {
            NAMES.add(language.name());
            BY_GRAMMAR.put(language.grammar(), language);
            for (String extension : language.extensions()) {
                BY_EXTENSION.put(extension, language);
            }
        }
    }

    private Languages() {}

    /** Whether files that replies show in this language may have facts. */
    public static boolean isCode(String name) {
        return NAMES.contains(name);
    }

    public static List<Language> all() {
        return ALL;
    }

    public static @Nullable Language ofPath(String path) {
        String extension = RelativePaths.extension(path);
        if (!extension.isEmpty()) {
            return BY_EXTENSION.get(extension);
        }
        // A script that happens to be called "go" or "java" is in neither language.
        String name = RelativePaths.name(path).toLowerCase(Locale.ROOT);
        return name.endsWith("file") ? BY_EXTENSION.get(name) : null;
    }

    public static @Nullable Language ofGrammar(String grammar) {
        return BY_GRAMMAR.get(grammar);
    }
}
