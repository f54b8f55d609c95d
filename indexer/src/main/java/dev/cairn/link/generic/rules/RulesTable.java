package dev.cairn.link.generic.rules;

import dev.cairn.format.code.language.Language;
import dev.cairn.link.generic.resolve.LanguageRules;
import dev.cairn.link.generic.resolve.Resolver;

/** Says which rules each language has. */
public final class RulesTable {
    private RulesTable() {}

    public static LanguageRules of(Language language, Resolver resolver) {
        return switch (language.name()) {
            case "java" -> new JavaRules(language, resolver);
            case "kotlin" -> new KotlinRules(language, resolver);
            case "scala" -> new JvmRules(language, resolver);
            case "csharp" -> new CSharpRules(language, resolver);
            case "javascript", "typescript" -> new NodeRules(language, resolver);
            case "python" -> new PythonRules(language, resolver);
            case "go" -> new GoRules(language, resolver);
            case "rust" -> new RustRules(language, resolver);
            case "ruby" -> new RubyRules(language, resolver);
            default -> new NamespaceRules(language, resolver);
        };
    }
}
