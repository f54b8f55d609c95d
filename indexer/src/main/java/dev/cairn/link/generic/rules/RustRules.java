package dev.cairn.link.generic.rules;

import com.google.common.collect.Iterables;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.FileModule;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Rust, whose modules are in the files where convention puts them. */
final class RustRules extends CommonRules {
    private static final Set<String> FOLDER_OWNERS = Set.of("mod", "lib", "main");

    RustRules(Language language, Resolver resolver) {
        super(language, resolver);
    }

    /** Macros hide imports from a parser. */
    @Override
    protected boolean hasGlobalFunctions(Facts file) {
        return true;
    }

    @Override
    protected boolean isModuleStub(Declared declared) {
        return declared.kind() == Kind.MODULE && !declared.is(Declared.Modifier.HAS_BODY);
    }

    @Override
    protected Value module(String source, Declared context) {
        Value value = null;
        for (String segment : Declared.segments(source)) {
            if (value == null) {
                value = resolver.names.lookUp(segment, context, Usage.TYPE);
            } else if (!segment.equals("self")) {
                value = resolver.members.of(value, segment, Usage.VALUE);
            }
        }
        return value == null ? Value.OUTSIDE : value;
    }

    @Override
    protected @Nullable Value member(Facts module, String name, Usage usage) {
        if (name.equals("super")) {
            return wrap(parentOf(module));
        }
        Value found = resolver.names.within(module.top(), name, usage);
        return found == null ? ambient(module.top(), name, usage) : found;
    }

    /** A module's declaration is often hidden in a macro, but its file is not. */
    @Override
    protected @Nullable Value ambient(Declared namespace, String name, Usage usage) {
        return usage == Usage.CALLEE ? null : wrap(moduleAt(RelativePaths.resolve(folderOf(namespace.file()), name)));
    }

    @Override
    protected Value unbound(String name, Declared context) {
        Facts file = context.file();
        Declared inline = context;
        while (inline != null && inline.kind() != Kind.MODULE) {
            inline = inline.parent();
        }
        Facts found = switch (name) {
            case "self" -> file;
            case "super" -> inline == null ? parentOf(file) : file;
            case "crate" -> rootOf(file);
            default -> Iterables.getFirst(resolver.sources.providing(FactKeys.module(file.language(), name)), null);
        };
        return found == null ? new Value.Outside(name, List.of()) : new FileModule(found);
    }

    /** The folder that holds a module's children. */
    private static String folderOf(Facts module) {
        String stem = RelativePaths.stem(module.path());
        String folder = RelativePaths.parent(module.path());
        return FOLDER_OWNERS.contains(stem) ? folder : folder.isEmpty() ? stem : folder + "/" + stem;
    }

    private @Nullable Facts parentOf(Facts module) {
        String folder = RelativePaths.parent(folderOf(module));
        Facts parent = moduleAt(folder);
        return parent == null ? rootOf(module) : parent;
    }

    private @Nullable Facts rootOf(Facts module) {
        for (String folder = RelativePaths.parent(module.path()); ; folder = RelativePaths.parent(folder)) {
            Facts root = firstOf(folder, "/lib.rs", "/main.rs");
            if (root != null || folder.isEmpty()) {
                return root;
            }
        }
    }

    private @Nullable Facts moduleAt(@Nullable String path) {
        return path == null ? null : firstOf(path, ".rs", "/mod.rs");
    }

    private @Nullable Facts firstOf(String path, String... endings) {
        return Lists.firstOf(List.of(endings), ending -> resolver.sources.at(RelativePaths.resolve("", path + ending)));
    }

    private static @Nullable Value wrap(@Nullable Facts module) {
        return module == null ? null : new FileModule(module);
    }
}
