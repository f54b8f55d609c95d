package dev.cairn.link.library.generic;

import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.Prefix;
import dev.cairn.link.generic.rules.GoRules;
import dev.cairn.link.library.Library;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Go, with the packages of required modules as they are built for Linux on amd64. */
final class GoLibraryRules extends GoRules {
    private static final Set<String> OTHER_PLATFORMS = Texts.wordSet("""
            aix android darwin dragonfly freebsd hurd illumos ios js netbsd openbsd plan9 solaris wasip1 windows zos
            386 arm arm64 loong64 mips mips64 mips64le mipsle ppc ppc64 ppc64le riscv64 s390x sparc64 wasm
            """);
    private static final Pattern PACKAGE = Pattern.compile("(?m)^package\\s++(\\w++)");

    private final Mounts mounts;

    GoLibraryRules(Language language, Resolver resolver, Mounts mounts) {
        super(language, resolver);
        this.mounts = mounts;
    }

    /** A module that is required may lie under the path of the project's own, so the longest path counts. */
    @Override
    protected Value module(String source, Declared context) {
        for (String path = source; !path.isEmpty(); path = RelativePaths.parent(path)) {
            List<Library> modules = Mounts.nearest(mounts.importedAs(path), resolver.file.path());
            Mount mount = mounts.only(modules);
            String folder = source.substring(Math.min(source.length(), path.length() + 1));
            if (mount != null && !sourcesIn(mount, folder).isEmpty()) {
                return new Prefix(List.of(mount.joined(folder)));
            }
        }
        return Mounts.isInstalled(context.file()) ? Value.OUTSIDE : super.module(source, context);
    }

    /** A package need not be named as its path ends. */
    @Override
    protected Value unbound(String name, Declared context) {
        for (Declared imported : context.file().top().members()) {
            Expr path = imported.kind().isImport() ? imported.value() : null;
            if (path != null
                    && path.name().replace("-", "").contains(name)
                    && module(path.name(), context) instanceof Prefix found
                    && isNamed(found.names().get(0), name)) {
                return found;
            }
        }
        return super.unbound(name, context);
    }

    private boolean isNamed(String folder, String name) {
        Mount mount = mounts.holding(folder);
        Facts first = mount == null ? null : Lists.firstOf(sourcesIn(mount, mount.own(folder)), mount::at);
        return first != null
                && PACKAGE.matcher(resolver.sources.fileOf(first).text())
                        .results()
                        .anyMatch(clause -> clause.group(1).equals(name));
    }

    @Override
    protected @Nullable Value member(Prefix prefix, String name, Usage usage) {
        String folder = prefix.names().get(0);
        Mount mount = mounts.holding(folder);
        if (mount == null) {
            return super.member(prefix, name, usage);
        }
        String lower = name.toLowerCase(Locale.ROOT);
        List<String> likeliestFirst = sourcesIn(mount, mount.own(folder)).stream()
                .sorted(Comparator.comparing((String path) -> !lower.contains(RelativePaths.stem(path))))
                .toList();
        return Lists.firstOf(likeliestFirst, path -> {
            Facts file = mount.at(path);
            return file == null
                    ? null
                    : resolver.names.select(
                            Lists.filter(
                                    file.top().members(name),
                                    each -> each.kind().isDefinition()),
                            usage);
        });
    }

    @Override
    protected List<Facts> filesExtending(Declared type) {
        Mount mount = mounts.holding(type.file().path());
        return mount == null
                ? super.filesExtending(type)
                : sourcesIn(mount, mount.own(type.namespace())).stream()
                        .map(mount::at)
                        .filter(Objects::nonNull)
                        .toList();
    }

    private static List<String> sourcesIn(Mount mount, String folder) {
        return Lists.filter(mount.filesIn(folder), path -> {
            List<String> words = List.of(RelativePaths.stem(path).split("_", -1));
            return path.endsWith(".go")
                    && !path.endsWith("_test.go")
                    && words.stream().skip(Math.max(1, words.size() - 2)).noneMatch(OTHER_PLATFORMS::contains);
        });
    }
}
