package dev.cairn.link.framework.dotnet;

import com.google.common.base.CharMatcher;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import dev.cairn.link.match.UrlPaths;
import java.util.Locale;
import java.util.Set;

/** The interfaces that Refit makes clients of. Each method is the sender of its request. */
final class Refit implements Framework {
    private static final String VERBS = "Get Post Put Patch Delete Head Options";
    private static final Set<String> ATTRIBUTES = CSharp.attributeUses(VERBS);

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.uses(ATTRIBUTES);
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Symbol type : Lists.filter(file.symbols(), each -> each.kind() == Kind.INTERFACE)) {
            String base = CharMatcher.is('/').trimTrailingFrom(BaseAddresses.of(type));
            for (Symbol method : CSharp.methods(type)) {
                for (Code verb : CSharp.attributes(method, VERBS.split(" "))) {
                    Code path = verb.argument(0, "path");
                    if (path != null && verb.symbol() == null) {
                        Terms request = new Terms(
                                Endpoint.Role.REQUEST,
                                base + UrlPaths.join("", path.text()),
                                CSharp.attributeName(verb).toUpperCase(Locale.ROOT),
                                "");
                        findings.add(request, verb.line(), method.target(), null);
                    }
                }
            }
        }
    }
}
