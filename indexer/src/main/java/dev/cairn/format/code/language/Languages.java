package dev.cairn.format.code.language;

import static dev.cairn.format.code.language.Language.Modules.NAMESPACES;
import static dev.cairn.format.code.language.Language.Trait.IMPLICIT_THIS;
import static dev.cairn.format.code.language.Language.Trait.OUTER_NAMESPACES;
import static dev.cairn.format.code.language.Language.Trait.SEPARATE_CALLS;

import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.language.Language.Modules;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Every language that is parsed. */
public final class Languages {
    /** The files that hold code among other things: what replies call them, by extension. */
    public static final Map<String, String> CONTAINERS =
            Map.of("vue", "vue", "svelte", "svelte", "razor", "razor", "cshtml", "razor", "ipynb", "jupyter");

    /** A header may be C or C++, and the C++ grammar reads both. */
    private static final String CPP_EXTENSIONS = "h cc cpp cxx c++ hh hpp hxx h++ inl ipp tpp";

    private static final List<Language> ALL = List.of(
            Language.of("java", "java", "jvm", NAMESPACES, "java", IMPLICIT_THIS, SEPARATE_CALLS),
            Language.of("typescript", "typescript", "node", Modules.NODE, "ts mts cts"),
            Language.of("typescript", "tsx", "node", Modules.NODE, "tsx"),
            Language.of("javascript", "javascript", "node", Modules.NODE, "js jsx mjs cjs"),
            Language.of("python", "python", "python", Modules.PYTHON, "py pyi pyw"),
            Language.of("csharp", "c-sharp", "dotnet", NAMESPACES, "cs csx", IMPLICIT_THIS, OUTER_NAMESPACES),
            Language.of("go", "go", "go", Modules.GO, "go"),
            Language.of("rust", "rust", "rust", Modules.RUST, "rs"),
            Language.of("kotlin", "kotlin", "jvm", NAMESPACES, "kt kts", IMPLICIT_THIS),
            Language.of("scala", "scala", "jvm", NAMESPACES, "scala sc sbt", IMPLICIT_THIS),
            Language.of("ruby", "ruby", "ruby", NAMESPACES, "rb rake gemspec ru rakefile gemfile", IMPLICIT_THIS),
            Language.of("php", "php", "php", NAMESPACES, "php phtml", SEPARATE_CALLS, OUTER_NAMESPACES),
            Language.of("c", "c", "c", NAMESPACES, "c"),
            Language.of("cpp", "cpp", "c", NAMESPACES, CPP_EXTENSIONS, IMPLICIT_THIS, OUTER_NAMESPACES),
            Language.of("swift", "swift", "swift", NAMESPACES, "swift", IMPLICIT_THIS),
            Language.of("bash", "bash", "bash", NAMESPACES, "sh bash", SEPARATE_CALLS));

    private Languages() {}

    /** Whether files that replies show in this language may have facts. */
    public static boolean isCode(String name) {
        return CONTAINERS.containsValue(name) || named(name) != null;
    }

    public static List<Language> all() {
        return ALL;
    }

    public static @Nullable Language ofPath(String path) {
        // A script that happens to be called "go" or "java" is in neither language.
        String name = RelativePaths.name(path).toLowerCase(Locale.ROOT);
        String extension = RelativePaths.extension(path);
        String key = extension.isEmpty() && name.endsWith("file") ? name : extension;
        return first(language -> language.extensions().contains(key));
    }

    public static @Nullable Language named(String name) {
        return first(language -> language.name().equals(name));
    }

    public static @Nullable Language ofGrammar(String grammar) {
        return first(language -> language.grammar().equals(grammar));
    }

    private static @Nullable Language first(Predicate<Language> test) {
        return ALL.stream().filter(test).findFirst().orElse(null);
    }
}
