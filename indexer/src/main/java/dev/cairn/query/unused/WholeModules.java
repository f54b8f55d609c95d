package dev.cairn.query.unused;

import dev.cairn.api.ContentKind;
import dev.cairn.api.LinkType;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the script files whose exports are taken all together, so that none has to be named. For one query. */
final class WholeModules {
    private static final Pattern REEXPORT = Pattern.compile("export\\s*\\*\\s*from|module\\.exports\\s*=\\s*require");
    private static final Pattern BINDING = Pattern.compile(
            "import\\s*\\*\\s*as\\s+(\\w+)|(\\w+)\\s*=\\s*(?:require|await\\s+import)\\([^)]*\\)(?!\\.)|^\\s*import\\s+(?:[\\w.]+\\s+as\\s+)?(\\w+)\\s*$");
    private static final Pattern UNBOUND =
            Pattern.compile("export\\s*\\*\\s*as|(?:^|[(,:.>])\\s*(?:require|import)\\([^)]*\\)(?!\\.)");
    private static final Pattern ENTRY = Pattern.compile("(^|/)(index|main|mod|server|worker|app)\\.\\w+$");
    private static final int DEEPEST = 40;

    private final CatalogReader catalog;
    private final Map<Integer, Boolean> known = new HashMap<>();

    WholeModules(CatalogReader catalog) {
        this.catalog = catalog;
    }

    boolean isTakenWhole(StoredFile file) {
        return isTakenWhole(file, 0);
    }

    private boolean isTakenWhole(StoredFile file, int depth) {
        // In a cycle of re-exports, the doubt counts as a use.
        Boolean answer = known.putIfAbsent(file.id(), true);
        if (answer != null || depth == DEEPEST) {
            return Objects.requireNonNullElse(answer, true);
        }
        List<Edge> incoming = Reach.into(file, catalog).stream()
                .filter(edge -> ChunkIds.fileOf(edge.from()) != file.id())
                .filter(edge -> edge.type() == LinkType.IMPORTS || edge.type() == LinkType.NAMES)
                .toList();
        boolean whole = incoming.isEmpty()
                ? (depth > 0 ? isAtTop(file) : ENTRY.matcher(file.path()).find())
                        || Conventions.isInLoadedFolder(file.path())
                : incoming.stream().anyMatch(edge -> takesAll(edge, depth));
        whole |= Conventions.isRouted(file.path()) && !file.language().equals("python");
        known.put(file.id(), whole);
        return whole;
    }

    /** An import of a name passes through the files that re-export it, so only their place tells a package's entry. */
    private boolean isAtTop(StoredFile file) {
        String folder = RelativePaths.parent(file.path());
        return Set.of("", "src", "lib").contains(RelativePaths.name(folder))
                || catalog.file(folder + "/package.json").isPresent();
    }

    private boolean takesAll(Edge edge, int depth) {
        StoredFile importer = catalog.file(ChunkIds.fileOf(edge.from())).orElseThrow();
        if (edge.type() == LinkType.NAMES) {
            return !importer.language().equals("python") && importer.kind() == ContentKind.CONFIG;
        }
        Lines text = catalog.lines(importer.id());
        String line = Texts.head(text.line(edge.line()), 400);
        if (REEXPORT.matcher(line).find()) {
            return isTakenWhole(importer, depth + 1);
        }
        Matcher binding = BINDING.matcher(line);
        if (!binding.find()) {
            return UNBOUND.matcher(line).find();
        }
        String name = Stream.of(1, 2, 3)
                .map(binding::group)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
        // The module is passed on or indexed, and not only asked for its members.
        return Pattern.compile("(?<![\\w./'\"-])" + name + "(?![\\w./'\"-])")
                .matcher(text.text())
                .results()
                .anyMatch(use -> text.lineAt(use.start()) != edge.line());
    }
}
