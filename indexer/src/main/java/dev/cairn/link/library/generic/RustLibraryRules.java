package dev.cairn.link.library.generic;

import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.FileModule;
import dev.cairn.link.generic.rules.RustRules;
import dev.cairn.link.library.Library;
import dev.cairn.source.packages.Versions;
import dev.cairn.source.packages.cargo.CargoManifest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rust, with the crates that a manifest names. */
final class RustLibraryRules extends RustRules {
    private static final String MANIFEST = "Cargo.toml";

    private final Mounts mounts;

    RustLibraryRules(Language language, Resolver resolver, Mounts mounts) {
        super(language, resolver);
        this.mounts = mounts;
    }

    @Override
    protected Value unbound(String name, Declared context) {
        Mount from = mounts.holding(context.file().path());
        Value own = from == null ? super.unbound(name, context) : new Value.Outside(name, List.of());
        if (own instanceof FileModule) {
            return own;
        }
        List<Library> crates = from == null
                ? Mounts.nearest(
                        Lists.filter(
                                mounts.importedAs(name),
                                each -> each.dependency().direct()),
                        context.file().path())
                : requiredBy(from, name);
        Mount crate = mounts.only(crates);
        Facts root = crate == null ? null : crate.at(rootOf(crate));
        return root == null ? own : new FileModule(root);
    }

    private List<Library> requiredBy(Mount from, String name) {
        for (CargoManifest.Entry entry : CargoManifest.dependencies(from.manifest(MANIFEST))) {
            if (entry.passedOn() && CargoManifest.identifier(entry.key()).equals(name)) {
                String crate = entry.written().path("package").asText(entry.key());
                String range =
                        entry.written().path("version").asText(entry.written().asText());
                List<Library> all = Lists.filter(
                        mounts.all(), each -> each.dependency().name().equals(crate));
                List<Library> fitting = Lists.filter(
                        all,
                        each -> Versions.isCompatible(range, each.dependency().version()));
                return fitting.isEmpty() ? all : fitting;
            }
        }
        return List.of();
    }

    private static @Nullable String rootOf(Mount crate) {
        return RelativePaths.resolve(
                "", crate.manifest(MANIFEST).at("/lib/path").asText("src/lib.rs"));
    }

    /** An exported macro belongs to the crate's root, wherever it is written. By custom that is a module "macros". */
    @Override
    protected @Nullable Value member(Facts module, String name, Usage usage) {
        Value found = super.member(module, name, usage);
        Mount crate = mounts.holding(module.path());
        if (found != null
                || crate == null
                || usage == Usage.TYPE
                || !crate.own(module.path()).equals(rootOf(crate))) {
            return found;
        }
        String folder = RelativePaths.parent(crate.own(module.path()));
        Facts macros = Lists.firstOf(
                List.of("macros.rs", "macros/" + name + ".rs", "macros/mod.rs"),
                path -> crate.at(RelativePaths.resolve(folder, path)));
        return macros == null
                ? null
                : resolver.names.select(
                        Lists.filter(macros.top().members(name), each -> each.kind() == Kind.MACRO), usage);
    }

    /** Blocks may lie anywhere in a crate. To spare the rest of it, only those in the type's own file are seen. */
    @Override
    protected List<Facts> filesExtending(Declared type) {
        List<Facts> own = super.filesExtending(type);
        return Mounts.isInstalled(type.file()) ? Lists.concat(List.of(type.file()), own) : own;
    }
}
