package dev.cairn.link.generic.rules;

import dev.cairn.core.RelativePaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Containers;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.Instance;
import dev.cairn.link.generic.resolve.Value.Outside;
import dev.cairn.link.generic.resolve.Value.Prefix;
import dev.cairn.link.modules.BuildModule;
import dev.cairn.link.modules.BuildSystem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Go, whose packages are folders, named from the module path in a go.mod. */
public class GoRules extends NamespaceRules {
    protected GoRules(Language language, Resolver resolver) {
        super(language, resolver);
    }

    @Override
    protected boolean hasOpenNamespaces() {
        return false;
    }

    @Override
    protected boolean hasGlobalFunctions(Facts file) {
        return false;
    }

    @Override
    protected boolean extendsOnlyOwnPackage() {
        return true;
    }

    @Override
    protected boolean hasStructuralInterfaces() {
        return true;
    }

    @Override
    protected boolean librariesGiveOnlyWhatTheyGet() {
        return true;
    }

    @Override
    protected boolean convertsByCallingTypes() {
        return true;
    }

    @Override
    protected Value module(String source, Declared context) {
        String folder = folderOf(source, context);
        return folder == null ? Value.OUTSIDE : new Prefix(List.of(folder));
    }

    @Override
    protected Value unbound(String name, Declared context) {
        return new Value.Outside(name, List.of());
    }

    /** A package is cited by the file that is named after it, or else by its first. */
    @Override
    protected @Nullable Facts file(String source, Declared context) {
        String folder = folderOf(source, context);
        if (folder == null) {
            return null;
        }
        Facts first = null;
        for (Facts file : resolver.sources.providing(LinkKeys.folder(folder))) {
            boolean fits = file.path().endsWith(".go") && !file.path().endsWith("_test.go");
            if (fits && (first == null || RelativePaths.stem(file.path()).equals(RelativePaths.name(source)))) {
                first = file;
            }
        }
        return first;
    }

    private @Nullable String folderOf(String source, Declared context) {
        for (String path = source; !path.isEmpty(); path = RelativePaths.parent(path)) {
            BuildModule module =
                    modules(BuildSystem.GO).dependency(context.file().path(), path);
            if (module != null) {
                return RelativePaths.resolve(module.folder(), source.substring(path.length()));
            }
        }
        return null;
    }

    /** An embedded type is also a field of its name. */
    @Override
    protected @Nullable Value implicitMember(Value receiver, String name, Usage usage) {
        return receiver instanceof Instance struct
                ? Lists.firstOf(
                        resolver.hierarchy.lineage(struct.type()),
                        embedded -> embedded.type().name().equals(name) ? embedded : null)
                : null;
    }

    /** A loop gives an index or a key first, unless it reads a channel or a sequence. */
    @Override
    protected Value each(Value collection) {
        Value element = resolver.containers.element(collection);
        boolean single = collection instanceof Outside type
                && (type.name().equals("chan") || type.name().equals("Seq"));
        return Containers.tupleOf(List.of(single ? element : Value.UNKNOWN, element));
    }

    /** A look-up or an assertion may give a second result, which says whether it succeeded. */
    @Override
    protected Value part(Value whole, int index) {
        return index == 0 ? whole : Value.UNKNOWN;
    }
}
