package dev.cairn.format.code.language;

import dev.cairn.format.code.language.Language.Modules;
import dev.cairn.format.code.language.Language.Trait;
import java.util.List;

/** The rows of the languages that have no rules of resolution of their own. */
final class LanguageTable {
    static final List<Language> ROWS = List.of(
            Language.of("rust", "rust", "rust", Modules.RUST, "rs"),
            Language.of("kotlin", "kotlin", "jvm", Modules.NAMESPACES, "kt kts", Trait.IMPLICIT_THIS),
            Language.of("scala", "scala", "jvm", Modules.NAMESPACES, "scala sc sbt", Trait.IMPLICIT_THIS),
            Language.of(
                    "ruby",
                    "ruby",
                    "ruby",
                    Modules.NAMESPACES,
                    "rb rake gemspec ru rakefile gemfile",
                    Trait.IMPLICIT_THIS),
            Language.of(
                    "php", "php", "php", Modules.NAMESPACES, "php phtml", Trait.SEPARATE_CALLS, Trait.OUTER_NAMESPACES),
            Language.of("c", "c", "c", Modules.NAMESPACES, "c"),
            // A header may be either language, and the C++ grammar reads both.
            Language.of(
                    "cpp",
                    "cpp",
                    "c",
                    Modules.NAMESPACES,
                    "h cc cpp cxx c++ hh hpp hxx h++ inl ipp tpp",
                    Trait.IMPLICIT_THIS,
                    Trait.OUTER_NAMESPACES),
            Language.of("swift", "swift", "swift", Modules.NAMESPACES, "swift", Trait.IMPLICIT_THIS),
            Language.of("bash", "bash", "bash", Modules.NAMESPACES, "sh bash", Trait.SEPARATE_CALLS));

    private LanguageTable() {}
}
