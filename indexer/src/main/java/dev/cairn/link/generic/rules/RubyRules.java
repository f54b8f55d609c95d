package dev.cairn.link.generic.rules;

import dev.cairn.format.code.language.Language;
import dev.cairn.link.generic.resolve.Resolver;

/** Ruby, which has no overloads. */
public class RubyRules extends NamespaceRules {
    protected RubyRules(Language language, Resolver resolver) {
        super(language, resolver);
    }

    @Override
    protected boolean overridesBySignature() {
        return false;
    }
}
