package dev.cairn.link.generic.rules;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.generic.resolve.Resolver;

/** Java, until the linker that resolves its types has run, and for files that it cannot parse. */
final class JavaRules extends JvmRules {
    JavaRules(Language language, Resolver resolver) {
        super(language, resolver);
    }

    @Override
    protected boolean hasGlobalFunctions(Facts file) {
        return false;
    }

    @Override
    protected boolean hasExtensions() {
        return false;
    }

    @Override
    protected boolean requiresMatchingArity() {
        return true;
    }

    /** A record's accessor has its component's name. */
    @Override
    protected boolean calls(Declared variable) {
        return variable.kind() == Kind.PARAMETER;
    }
}
