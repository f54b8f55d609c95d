package dev.cairn.link.generic.rules;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.LanguageRules;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.StandardName;
import dev.cairn.link.modules.BuildModules;
import dev.cairn.link.modules.BuildSystem;
import java.util.ArrayList;
import java.util.List;

/** The base of all rules: the names of each family's libraries, and the modules of its build. */
abstract class CommonRules extends LanguageRules {
    private final StandardNames names;

    CommonRules(Language language, Resolver resolver) {
        super(language, resolver);
        this.names = StandardNames.of(language.family());
    }

    @Override
    protected boolean is(StandardName meaning, String name) {
        return names.has(name, meaning);
    }

    BuildModules modules(BuildSystem system) {
        return BuildModules.of(resolver.sources.project(), system);
    }

    /** The symbols of a name, in the family's files that the file being linked may use. */
    List<Declared> symbolsNamed(String name, String key) {
        List<Declared> found = new ArrayList<>(0);
        for (Facts file : resolver.sources.providing(key)) {
            if (file.language().family().equals(language.family()) && sees(file)) {
                found.addAll(
                        Lists.filter(file.symbols(), symbol -> symbol.name().equals(name) && symbol.isInShape()));
            }
        }
        return found;
    }
}
