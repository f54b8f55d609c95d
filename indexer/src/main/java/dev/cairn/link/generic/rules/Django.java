package dev.cairn.link.generic.rules;

import dev.cairn.core.RelativePaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.generic.resolve.Containers;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.FileModule;
import dev.cairn.link.generic.resolve.Value.Instance;
import dev.cairn.link.generic.resolve.Value.Prefix;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What Django adds to a project at run time: its settings object, and the managers of its models. */
record Django(Resolver resolver) {
    private static final String RELATED = "_set";

    @Nullable
    Value member(Value receiver, String name) {
        if (receiver instanceof Prefix module) {
            return name.equals("settings") && module.names().contains("django.conf") ? settings() : null;
        }
        if (name.equals("objects") && Value.instantiated(receiver) instanceof Instance model) {
            return Containers.listOf(model);
        }
        return receiver instanceof Instance && name.endsWith(RELATED)
                ? related(name.substring(0, name.length() - RELATED.length()))
                : null;
    }

    /** The nearest module called "settings" or, if that is a package, the modules in it. */
    @Nullable
    Value settings() {
        String user = resolver.file.path();
        Facts nearest = resolver.sources.providing(FactKeys.module(resolver.file.language(), "settings")).stream()
                .filter(file -> modulesOf(file).stream().anyMatch(Django::listsApps))
                .max(Comparator.comparingInt(file -> ProjectFile.closeness(file.path(), user)))
                .orElse(null);
        if (nearest == null) {
            return null;
        }
        // The module that lists the applications is the base that the others import.
        List<Facts> modules = new ArrayList<>(modulesOf(nearest));
        modules.sort(Comparator.comparing(file -> !listsApps(file)));
        return Value.either(Lists.map(modules, FileModule::new));
    }

    private List<Facts> modulesOf(Facts file) {
        return RelativePaths.stem(file.path()).equals("__init__")
                ? resolver.sources.providing(LinkKeys.folder(RelativePaths.parent(file.path())))
                : List.of(file);
    }

    private static boolean listsApps(Facts file) {
        return file.top().members("INSTALLED_APPS").stream().anyMatch(setting -> setting.passage() >= 0);
    }

    /** "order_set" holds the model whose name, in lower case, is "order". */
    private @Nullable Value related(String model) {
        List<Declared> found = resolver.sources.providing(FactKeys.module(resolver.file.language(), "models")).stream()
                .flatMap(file -> modulesOf(file).stream())
                .flatMap(file -> file.top().members().stream())
                .filter(type -> type.kind() == Kind.CLASS && type.name().equalsIgnoreCase(model))
                .toList();
        return found.size() == 1 ? Containers.listOf(new Instance(found.get(0), List.of())) : null;
    }
}
