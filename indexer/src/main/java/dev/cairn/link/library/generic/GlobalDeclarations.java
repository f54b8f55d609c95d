package dev.cairn.link.library.generic;

import dev.cairn.api.Contract;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What a package's declaration files put in the global scope. A module that they declare goes by its name in quotes. */
record GlobalDeclarations(Mounts mounts) {
    private static final Pattern REFERENCE =
            Pattern.compile("(?m)^///\\s*+<reference\\s++(path|types)\\s*+=\\s*+[\"']([^\"'\\n]++)");

    private record ReachedFrom(Facts entry) {}

    /** Those of one name, in a file and in the files that it refers to. */
    List<Declared> named(Facts entry, String name) {
        return mounts.sources
                .project()
                .memo(new ReachedFrom(entry), () -> collect(entry))
                .getOrDefault(name, List.of());
    }

    static String moduleName(String source) {
        return '"' + source + '"';
    }

    String nameOf(Declared declared) {
        Contract contract = declared.kind() == Kind.MODULE && declared.passage() >= 0
                ? mounts.sources
                        .fileOf(declared.file())
                        .passages()
                        .get(declared.passage())
                        .contract()
                : null;
        boolean quoted = contract != null && contract.signature().matches("(?s).*[\"'].*");
        return quoted ? moduleName(declared.name()) : declared.name();
    }

    /** What a file's "reference" directives of a kind name: "path" or "types". */
    List<String> references(Facts file, String kind) {
        return REFERENCE
                .matcher(mounts.sources.fileOf(file).text())
                .results()
                .filter(directive -> directive.group(1).equals(kind))
                .map(directive -> directive.group(2))
                .toList();
    }

    /** Whether it is a declaration file that neither imports nor exports, whatever the modules within it do. */
    static boolean isScript(Facts file) {
        Declared top = file.top();
        return NodePackages.isDeclaration(file.path())
                && top.members().stream()
                        .noneMatch(each -> each.kind().isImport() || each.is(Declared.Modifier.EXPORTED))
                && Lists.concat(file.exports().members(), file.exports().wildcards()).stream()
                        .noneMatch(export -> top.equals(export.parent()));
    }

    static boolean isGlobal(Declared declared) {
        return isInGlobalBlock(declared)
                || (declared.file().top().equals(declared.parent()) && isScript(declared.file()));
    }

    /** Facts take "global { }" for a local scope, and a declaration file can have no other. */
    private static boolean isInGlobalBlock(Declared declared) {
        Declared parent = declared.parent();
        return parent != null
                && (parent.isNamespace() || parent.kind() == Kind.MODULE)
                && declared.kind().isDefinition()
                && NodePackages.isDeclaration(declared.file().path())
                && !parent.members(declared.name()).contains(declared);
    }

    private Map<String, List<Declared>> collect(Facts entry) {
        Map<String, List<Declared>> byName = new HashMap<>();
        for (Facts file : reachedFrom(entry)) {
            List<Declared> globals = Lists.concat(
                    isScript(file) ? file.top().members() : List.<Declared>of(),
                    Lists.filter(file.symbols(), GlobalDeclarations::isInGlobalBlock));
            for (Declared global : globals) {
                byName.computeIfAbsent(nameOf(global), unused -> new ArrayList<>())
                        .add(global);
            }
        }
        return byName;
    }

    private List<Facts> reachedFrom(Facts entry) {
        Mount mount = mounts.holding(entry.path());
        if (mount == null || !NodePackages.isDeclaration(entry.path())) {
            return List.of();
        }
        List<Facts> files = new ArrayList<>(List.of(entry));
        for (int i = 0; i < files.size(); i++) {
            String folder = RelativePaths.parent(mount.own(files.get(i).path()));
            for (String path : references(files.get(i), "path")) {
                Facts next = mount.at(RelativePaths.resolve(folder, path));
                if (next != null && !files.contains(next)) {
                    files.add(next);
                }
            }
        }
        return files;
    }
}
