package dev.cairn.link.generic.rules;

import dev.cairn.core.RelativePaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.Prefix;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Go, whose packages are folders, named from the module path in a go.mod. */
final class GoRules extends NamespaceRules {
    private static final Pattern MODULE_LINE = Pattern.compile("(?m)^\\s*module\\s+\"?([^\\s\"]+)");

    private record ModuleFolders() {}

    GoRules(Language language, Resolver resolver) {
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
    protected boolean convertsByCallingTypes() {
        return true;
    }

    @Override
    protected Value module(String source, Declared context) {
        String folder = folderOf(source);
        return folder == null ? Value.OUTSIDE : new Prefix(List.of(folder));
    }

    @Override
    protected Value unbound(String name, Declared context) {
        return new Value.Outside(name, List.of());
    }

    /** A package is cited by the file that is named after it, or else by its first. */
    @Override
    protected @Nullable Facts file(String source, Declared context) {
        String folder = folderOf(source);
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

    private @Nullable String folderOf(String source) {
        Map<String, String> folders = moduleFolders(resolver.sources.project());
        for (String module = source; !module.isEmpty(); module = RelativePaths.parent(module)) {
            String folder = folders.get(module);
            if (folder != null) {
                return RelativePaths.resolve(folder, source.substring(module.length()));
            }
        }
        return null;
    }

    private static Map<String, String> moduleFolders(Project project) {
        return project.memo(new ModuleFolders(), () -> {
            Map<String, String> folders = new HashMap<>();
            for (ProjectFile file : project.providing(LinkKeys.stem("go"))) {
                Matcher line =
                        MODULE_LINE.matcher(RelativePaths.name(file.path()).equals("go.mod") ? file.text() : "");
                if (line.find()) {
                    folders.putIfAbsent(line.group(1), RelativePaths.parent(file.path()));
                }
            }
            return folders;
        });
    }
}
