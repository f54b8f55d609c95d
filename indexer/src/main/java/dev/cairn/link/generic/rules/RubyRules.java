package dev.cairn.link.generic.rules;

import dev.cairn.format.code.language.Language;
import dev.cairn.link.generic.resolve.Resolver;

/** Ruby, which has no overloads. */
final class RubyRules extends NamespaceRules {
    RubyRules(Language language, Resolver resolver) {
        super(language, resolver);
    }

    @Override
    protected boolean overridesBySignature() {
        return false;
    }
}
