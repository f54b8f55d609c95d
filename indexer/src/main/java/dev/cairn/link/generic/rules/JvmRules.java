package dev.cairn.link.generic.rules;

import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.modules.BuildSystem;

/** Kotlin and Scala, and what Java has in common with them. */
class JvmRules extends NamespaceRules {
    JvmRules(Language language, Resolver resolver) {
        super(language, resolver);
    }

    @Override
    protected boolean sees(Facts other) {
        return modules(BuildSystem.JVM).sees(resolver.file.path(), other.path());
    }

    @Override
    protected boolean mergesDeclarations() {
        return false;
    }

    @Override
    protected boolean hasFunctionalInterfaces() {
        return true;
    }
}
