package dev.cairn.format.code.facts;

import com.google.common.collect.Iterables;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Language.Modules;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** The keys under which the linker finds source files. Each is narrow, so that an edit sends few files to be linked again. */
public final class FactKeys {
    private static final Set<String> OTHER_HEADERS = Set.of("inl", "ipp", "tpp");

    private FactKeys() {}

    /** Files that declare this name directly in a package, but for those where it {@link #hasInternalLinkage}. */
    public static String declaring(Language language, String qualifiedName) {
        return "code:" + language.family() + ":" + qualifiedName;
    }

    /** Files that add members to a type of this simple name. */
    public static String extending(Language language, String type) {
        return "code-extends:" + language.family() + ":" + type;
    }

    /** Files with a method of this name that can be called on a type declared elsewhere. */
    public static String extensionMethod(Language language, String method) {
        return "code-extension:" + language.family() + ":" + method;
    }

    /** Files with an interface that asks for this method, where types fit interfaces without saying so. */
    public static String requiring(Language language, String method) {
        return "code-requires:" + language.family() + ":" + method;
    }

    /** Files that are a Python module, or the root of a Rust crate, of this simple name. */
    public static String module(Language language, String name) {
        return "code-module:" + language.family() + ":" + name;
    }

    /** Files whose imports hold for the whole project. */
    public static String globalImports(Language language) {
        return "code-imports:" + language.family();
    }

    public static String qualified(String namespace, String name) {
        return namespace.isEmpty() ? name : namespace + "." + name;
    }

    static Set<String> of(Facts facts) {
        Language language = facts.language();
        Set<String> keys = new HashSet<>();
        switch (language.modules()) {
            case NAMESPACES, GO -> facts.namespaces().forEach(namespace -> addDeclared(namespace, keys));
            case PYTHON, RUST -> keys.add(module(language, moduleName(facts)));
            case NODE -> {
                if (isScript(facts)) {
                    addDeclared(facts.top(), keys);
                }
            }
        }
        if (!language.isDynamic()) {
            for (Declared owned : facts.owned) {
                keys.add(extending(
                        language, Objects.requireNonNull(owned.owner).head().name()));
            }
        }
        for (Declared symbol : facts.symbols) {
            if (isExtensionMethod(symbol)) {
                keys.add(extensionMethod(language, symbol.name));
            } else if (language.modules() == Modules.GO
                    && symbol.parent != null
                    && symbol.parent.kind == Kind.INTERFACE) {
                keys.add(requiring(language, symbol.name));
            }
        }
        return keys;
    }

    /** Whether a file neither imports nor exports, so that a browser or the compiler makes its names global. */
    public static boolean isScript(Facts file) {
        return file.exports().members.isEmpty()
                && file.exports().wildcards.isEmpty()
                && file.top().members.stream()
                        .noneMatch(each ->
                                each.kind.isImport() || each.is(Declared.Modifier.EXPORTED) || isRequired(each));
    }

    /** Whether it is static in a C or C++ file that is no header. Thousands of files may have one such name. */
    public static boolean hasInternalLinkage(Declared declared) {
        return declared.is(Declared.Modifier.STATIC)
                && !declared.kind.hasMembers()
                && declared.file().language().family().equals("c")
                && !isHeader(declared.file().path());
    }

    public static boolean isHeader(String path) {
        String extension = RelativePaths.extension(path);
        return extension.startsWith("h") || OTHER_HEADERS.contains(extension);
    }

    private static boolean isRequired(Declared variable) {
        Expr value = variable.value;
        return value != null && (value.op() == Expr.Op.MEMBER ? value.target() : value).op() == Expr.Op.MODULE;
    }

    public static boolean isExtensionMethod(Declared symbol) {
        boolean written = symbol.owner != null || (symbol.parent != null && symbol.parent.kind == Kind.EXTENSION);
        return (symbol.kind.isCallable() || symbol.kind.isVariable())
                && symbol.file().language().has(Language.Trait.IMPLICIT_THIS)
                && (written
                        || (!symbol.parameters.isEmpty()
                                && symbol.parameters.get(0).is(Declared.Modifier.EXTENDED)));
    }

    private static void addDeclared(Declared namespace, Set<String> keys) {
        Language language = namespace.file().language();
        String name = namespace.namespace();
        for (Declared member : namespace.members) {
            if (member.kind.isDefinition() && !hasInternalLinkage(member)) {
                keys.add(declaring(language, qualified(name, member.name)));
            }
        }
        for (Declared using : Iterables.concat(namespace.wildcards, namespace.members)) {
            if (using.kind.isImport() && using.is(Declared.Modifier.EXPORTED)) {
                keys.add(globalImports(language));
            }
        }
    }

    private static String moduleName(Facts facts) {
        String stem = RelativePaths.stem(facts.path());
        String folder = RelativePaths.parent(facts.path());
        if (facts.language().modules() == Modules.PYTHON) {
            return stem.equals("__init__") ? RelativePaths.name(folder) : stem;
        }
        return stem.equals("lib")
                ? RelativePaths.name(RelativePaths.parent(folder)).replace('-', '_')
                : "";
    }
}
