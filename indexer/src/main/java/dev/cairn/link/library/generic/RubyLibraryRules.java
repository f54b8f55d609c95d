package dev.cairn.link.library.generic;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.Prefix;
import dev.cairn.link.generic.rules.RubyRules;
import dev.cairn.link.library.Library;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Ruby, with the constants that lie where custom puts them: Foo::BarBaz in lib/foo/bar_baz.rb of the gem foo. */
final class RubyLibraryRules extends RubyRules {
    private final Mounts mounts;

    RubyLibraryRules(Language language, Resolver resolver, Mounts mounts) {
        super(language, resolver);
        this.mounts = mounts;
    }

    @Override
    protected @Nullable Value member(Prefix prefix, String name, Usage usage) {
        Value own = super.member(prefix, name, usage);
        return own == null && prefix.names().contains("") ? installed(List.of(name), usage) : own;
    }

    @Override
    protected @Nullable Value member(Declared module, String name, Usage usage) {
        Value own = super.member(module, name, usage);
        List<String> names = new ArrayList<>(List.of(name));
        for (Declared outer = module; outer != null && !outer.isNamespace(); outer = outer.parent()) {
            names.add(0, outer.name());
        }
        return own == null && Mounts.isInstalled(module.file()) ? installed(names, usage) : own;
    }

    private @Nullable Value installed(List<String> names, Usage usage) {
        if (!names.get(names.size() - 1).matches("[A-Z]\\w*+")) {
            return null;
        }
        String path = names.stream()
                .map(name -> name.replaceAll("(?<=[a-z\\d])(?=[A-Z])", "_").toLowerCase(Locale.ROOT))
                .collect(Collectors.joining("/", "lib/", ".rb"));
        for (Library gem : mounts.all()) {
            Mount mount = gem.dependency().name().replaceAll("[-_]", "").equalsIgnoreCase(names.get(0))
                    ? mounts.mount(gem)
                    : null;
            Facts file = mount == null ? null : mount.at(path);
            if (file != null) {
                List<Declared> found = List.of(file.top());
                for (String name : names) {
                    found = found.stream()
                            .flatMap(outer -> outer.members(name).stream())
                            .toList();
                }
                return resolver.names.select(found, usage);
            }
        }
        return null;
    }
}
