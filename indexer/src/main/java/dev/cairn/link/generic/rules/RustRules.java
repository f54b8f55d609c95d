package dev.cairn.link.generic.rules;

import com.google.common.collect.Iterables;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.StandardName;
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.FileModule;
import dev.cairn.link.generic.resolve.Value.Instance;
import dev.cairn.link.generic.resolve.Value.Named;
import dev.cairn.link.generic.resolve.Value.Outside;
import dev.cairn.link.modules.BuildModule;
import dev.cairn.link.modules.BuildModules;
import dev.cairn.link.modules.BuildSystem;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rust, whose modules are in the files where convention puts them. */
public class RustRules extends CommonRules {
    private static final Set<String> FOLDER_OWNERS = Set.of("mod", "lib", "main");
    private static final Pattern TYPE_NAME = Pattern.compile("[^a-z].*|str|char|bool|[iuf](\\d+|size)");

    private record CrateRoot(String path) {}

    protected RustRules(Language language, Resolver resolver) {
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
    protected @Nullable Value nearName(String name, Declared context, Usage usage) {
        return switch (name) {
            case "self" -> moduleAround(context);
            case "super" -> outside(inlineModule(context), context.file());
            case "crate" -> Objects.requireNonNullElse(wrap(rootOf(context.file())), Value.OUTSIDE);
            default -> null;
        };
    }

    private Value outside(@Nullable Declared inline, Facts file) {
        return inline == null
                ? Objects.requireNonNullElse(wrap(parentOf(file)), Value.OUTSIDE)
                : moduleAround(Objects.requireNonNull(inline.parent()));
    }

    private static Value moduleAround(Declared context) {
        Declared inline = inlineModule(context);
        return inline == null ? new FileModule(context.file()) : Named.of(List.of(inline));
    }

    private static @Nullable Declared inlineModule(Declared context) {
        Declared inline = context;
        while (inline != null && inline.kind() != Kind.MODULE) {
            inline = inline.parent();
        }
        return inline;
    }

    @Override
    protected Value unbound(String name, Declared context) {
        return Objects.requireNonNullElse(wrap(crateNamed(name, context.file())), new Outside(name, List.of()));
    }

    /** Without a manifest, a crate goes by its folder. */
    private @Nullable Facts crateNamed(String name, Facts user) {
        BuildModules crates = modules(BuildSystem.CARGO);
        if (crates.moduleOf(user.path()) == null) {
            return Iterables.getFirst(resolver.sources.providing(FactKeys.module(language, name)), null);
        }
        BuildModule crate = crates.dependency(user.path(), name);
        return crate == null ? null : Lists.firstOf(crate.sourceRoots(), resolver.sources::at);
    }

    @Override
    protected boolean sees(Facts other) {
        return modules(BuildSystem.CARGO).sees(resolver.file.path(), other.path());
    }

    /** A field is called only in parentheses, so "a.b()" means a method even if there is none to be seen. */
    @Override
    protected boolean calls(Declared variable) {
        return variable.kind() != Kind.FIELD;
    }

    /** A member of what the receiver dereferences to, or the method of a trait that is in scope. */
    @Override
    protected @Nullable Value implicitMember(Value receiver, String name, Usage usage) {
        if (receiver instanceof Instance
                && resolver.members.find(receiver, "Target", Usage.TYPE) instanceof Named alias) {
            Value target = resolver.types.of(
                    alias.first().type(), alias.members().get(0).bindings());
            Value found = resolver.members.find(target, name, usage);
            if (found != null) {
                return found;
            }
        }
        if (name.equals("super") && receiver instanceof Named inline) {
            return outside(inline.first(), inline.first().file());
        }
        if (usage != Usage.CALLEE || is(StandardName.COMMON_METHOD, name) || !isOfKnownType(receiver)) {
            return null;
        }
        List<Declared> methods = symbolsNamed(name, LinkKeys.symbol(name));
        List<Declared> ofTraits = Lists.filter(methods, this::isOfTraitInScope);
        List<Declared> written =
                Lists.filter(methods, method -> receiver instanceof Outside type && isWrittenFor(method, type));
        return ofTraits.size() != 1 ? null : Named.of(written.size() == 1 ? written : ofTraits);
    }

    /** A library's module is no receiver, and its name is in lower case, as of types only the primitive ones are. */
    private static boolean isOfKnownType(Value receiver) {
        return receiver instanceof Instance
                || (receiver instanceof Outside type
                        && TYPE_NAME.matcher(type.name()).matches());
    }

    private static boolean isWrittenFor(Declared method, Outside type) {
        Declared block = method.parent();
        return block != null
                && block.owner() != null
                && block.owner().head().name().equals(type.name());
    }

    private boolean isOfTraitInScope(Declared method) {
        Declared trait = method.parent();
        return trait != null
                && trait.kind() == Kind.TRAIT
                && Stream.of(trait.name(), "_")
                        .anyMatch(name -> resolver.names.lookUp(name, resolver.file.top(), Usage.TYPE)
                                        instanceof Named found
                                && found.members().stream()
                                        .anyMatch(each -> each.declared().equals(trait)));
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
        return resolver.sources.memoFile(new CrateRoot(module.path()), () -> findRoot(module));
    }

    private @Nullable Facts findRoot(Facts module) {
        if (RelativePaths.stem(module.path()).equals("main")) {
            return module;
        }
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
