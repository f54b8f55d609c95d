package dev.cairn.query.map;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Contract;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.query.FolderScope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A sentence on a module, from the project's own docs. */
final class Summaries {
    private static final int MAX_CHARS = 200;
    private static final int SHORTEST_SENTENCE = 25;
    private static final int SHORTEST_PARTIAL_NAME = 7;
    private static final int GO_FILES_READ = 40;
    private static final Set<String> PACKAGE_FILES =
            Texts.wordSet("package-info.java __init__.py doc.go lib.rs main.rs mod.rs index.ts index.js");
    private static final Pattern README = Pattern.compile("(?i)readme(?:\\.(?:md|markdown|rst|txt|adoc))?");
    private static final Pattern GUIDE = Pattern.compile(README.pattern() + "|architecture\\.md");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?])(?<!e\\.g\\.|i\\.e\\.) (?=\\p{Lu})");
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}\\p{N}]+");

    private final MappedFiles files;
    private final Set<String> modules;
    private final CatalogReader catalog;
    private final ListMultimap<String, StoredFile> byFolder;
    private final Map<Integer, Readme> readmes = new HashMap<>();

    /** @param visible all that the caller sees of the folder that the files are in */
    Summaries(MappedFiles files, FolderScope visible, Set<String> modules) {
        this.files = files;
        this.modules = modules;
        this.catalog = visible.catalog();
        this.byFolder = Multimaps.index(
                catalog.filesWithin(visible.within()).stream()
                        .filter(StoredFile::isIndexed)
                        .iterator(),
                file -> RelativePaths.parent(file.path()));
    }

    /** The first that says more than the module's name, by two words or else by one; "" if there is none. */
    String of(String module) {
        Set<String> named = Set.copyOf(words(module));
        String first = "";
        for (Supplier<Stream<String>> source : sources(module)) {
            for (String text : source.get()
                    .filter(found -> !found.isBlank())
                    .map(Summaries::sentence)
                    .toList()) {
                long told = words(text).stream()
                        .filter(word -> !named.contains(word))
                        .count();
                if (told > 1) {
                    return text;
                }
                first = first.isEmpty() && told > 0 ? text : first;
            }
        }
        return first;
    }

    private List<Supplier<Stream<String>>> sources(String module) {
        StoredFile single = catalog.file(module).filter(StoredFile::isIndexed).orElse(null);
        if (single != null) {
            return List.of(() -> Stream.of(ofFile(single)));
        }
        return List.of(
                () -> byFolder.get(module).stream()
                        .filter(file -> Manifest.isOne(file.path()))
                        .map(file -> new Manifest(file.path(), catalog.text(file.id())).description()),
                () -> packageFiles(module, false).map(this::packageDoc),
                () -> readmesIn(module, README).map(Readme::introduction),
                () -> saidAbove(module),
                () -> packageFiles(module, true).map(this::packageDoc),
                () -> readmesIn(module, README).map(Readme::title));
    }

    private String ofFile(StoredFile file) {
        if (file.kind() == ContentKind.DOCS) {
            return readme(file).title();
        }
        String own = packageDoc(file);
        String name = Readme.key(RelativePaths.stem(file.path()));
        return !own.isEmpty()
                ? own
                : catalog.chunks(file.id()).stream()
                        .map(Chunk::passage)
                        .filter(passage -> Readme.key(passage.symbol()).equals(name))
                        .flatMap(passage -> Stream.ofNullable(passage.contract()))
                        .map(Contract::doc)
                        .findFirst()
                        .orElse("");
    }

    /** Those in the module's folder or, if {@code nested}, in the folder below it that holds nearly all its sources. */
    private Stream<StoredFile> packageFiles(String module, boolean nested) {
        String folder = module;
        if (nested) {
            FolderTree tree = FolderTree.of(
                    module,
                    files.sources().stream()
                            .filter(file -> RelativePaths.isWithin(file.path(), module))
                            .toList(),
                    MappedFiles::weight);
            folder = tree.firstFork(1 + tree.weight(Set.of()) / 10, Set.of()).path;
        }
        List<StoredFile> inside = nested && modules.contains(folder) ? List.of() : byFolder.get(folder);
        return Stream.concat(
                inside.stream().filter(file -> PACKAGE_FILES.contains(RelativePaths.name(file.path()))),
                inside.stream().filter(file -> file.language().equals("go")).limit(GO_FILES_READ));
    }

    /** A folder above may have a section, an item or a row for the module, perhaps without the prefix of its name. */
    private Stream<String> saidAbove(String module) {
        String name = Readme.key(RelativePaths.name(module));
        List<String> found = new ArrayList<>();
        for (String above = module; !above.isEmpty(); ) {
            above = RelativePaths.parent(above);
            String path = Readme.key(module.substring(above.length()));
            // A plain name such as "api" means a folder far below only in a guide to the code.
            for (StoredFile file : byFolder.get(above)) {
                if (GUIDE.matcher(RelativePaths.name(file.path())).matches()) {
                    boolean byName = path.equals(name)
                            || !README.matcher(RelativePaths.name(file.path())).matches();
                    readme(file).parts().forEach((label, text) -> {
                        if (label.equals(path) || (byName && names(label, name))) {
                            found.add(text);
                        }
                    });
                }
            }
        }
        return found.stream();
    }

    private static boolean names(String label, String name) {
        return label.equals(name)
                || label.equals(name + "service")
                || (Math.min(label.length(), name.length()) >= SHORTEST_PARTIAL_NAME
                        && (name.endsWith(label) || label.endsWith(name)));
    }

    private Stream<Readme> readmesIn(String folder, Pattern name) {
        return byFolder.get(folder).stream()
                .filter(file -> name.matcher(RelativePaths.name(file.path())).matches())
                .map(this::readme);
    }

    private Readme readme(StoredFile file) {
        return readmes.computeIfAbsent(file.id(), id -> new Readme(catalog.text(id)));
    }

    private String packageDoc(StoredFile file) {
        return PackageDoc.of(file.path(), catalog.text(file.id()));
    }

    private static String sentence(String text) {
        String line = Texts.oneLine(Texts.head(text.strip(), 4 * MAX_CHARS));
        Matcher end = SENTENCE_END.matcher(line);
        boolean hasMore = line.length() > SHORTEST_SENTENCE && end.find(SHORTEST_SENTENCE);
        return Texts.abbreviate(hasMore ? line.substring(0, end.start()) : line, MAX_CHARS);
    }

    private static List<String> words(String text) {
        return WORD_BREAK
                .splitAsStream(text.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
