package dev.cairn.link.generic.rules;

import dev.cairn.format.code.language.Language;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.StandardName;

/** Kotlin and Scala, and what Java has in common with them. */
class JvmRules extends NamespaceRules {
    JvmRules(Language language, Resolver resolver) {
        super(language, resolver);
    }

    /** No generic type offers the members of its argument. */
    @Override
    protected boolean is(StandardName meaning, String name) {
        return meaning != StandardName.TRANSPARENT_TYPE && super.is(meaning, name);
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
