package dev.cairn.query.map;

import dev.cairn.api.ContentKind;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.TestPaths;
import dev.cairn.core.Texts;
import dev.cairn.format.code.language.Languages;
import dev.cairn.projection.words.Terms;
import dev.cairn.query.FolderScope;
import dev.cairn.query.search.FileTraits;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The indexed files of a folder that is mapped, in path order.
 *
 * @param sources those that give the map its shape: the product's code or, in a folder that has none, what it has instead
 */
record MappedFiles(FolderScope scope, List<StoredFile> all, List<StoredFile> sources) {
    private static final Set<String> NO_PROGRAM =
            Texts.wordSet("css scss sass less html htm svg sh bash bat cmd ps1 sql kts gradle sbt xaml erb mako tmpl");

    /** Below "src" such a name is a part of the product, as in the package org.acme.samples. */
    private static final Pattern SIDELINE = Pattern.compile(
            "(?<!src/.{0,200})(?:^|/)(?:examples?|samples?|demos?|bench(?:marks?|es)?|fixtures|cypress|docs?)/|(?:^|/)(?:vendor|third[_-]?party|node_modules|\\.[^/]+)/|(?:^|/)build\\.rs$|\\.config\\.[cm]?[jt]s$");

    /** Among what is served as it is: a copy of a library, or a bundler's output, which has a hash in its name. */
    private static final Pattern SERVED_COPY = Pattern.compile(
            "(?:^|/)(?:static|public|wwwroot)/(?:(?:\\w+/)?libs?/|.*[.-](?=[\\w-]{0,7}[A-Z\\d])[\\w-]{8}\\.js$)");

    /** Laravel keeps them as code. */
    private static final Pattern TRANSLATION = Pattern.compile("(?:^|/)lang/[a-z]{2,3}(?:[_-]\\w++)?/.*\\.php$");

    private static final Pattern MIGRATION = Pattern.compile("(?i)(?:^|/)(?:migrations?|migrate|alembic)/");

    /** So that one long table, or a tool's output, does not outweigh a package of small classes. */
    private static final int MOST_LINES_COUNTED = 600;

    private static final int LINES_PER_FILE = 20;

    static MappedFiles of(FolderScope scope) {
        List<StoredFile> all = scope.catalog().filesWithin(scope.within()).stream()
                .filter(StoredFile::isIndexed)
                .toList();
        Predicate<StoredFile> isProduct =
                file -> isProgram(file) && !TestPaths.isTest(file.path()) && !isSideline(file, scope);
        Predicate<StoredFile> isParsed = file -> Languages.isCode(file.language());
        // Beside parsed code, other code is mostly templates and tables.
        boolean isMostlyParsed =
                3 * all.stream().filter(isProduct.and(isParsed)).count()
                        > all.stream().filter(isProduct).count();
        List<StoredFile> sources = Stream.<Predicate<StoredFile>>of(
                        isMostlyParsed ? isProduct.and(isParsed) : isProduct, MappedFiles::isProgram, file -> true)
                .map(test -> all.stream().filter(test).toList())
                .filter(files -> !files.isEmpty())
                .findFirst()
                .orElse(List.of());
        return new MappedFiles(scope, all, sources);
    }

    static boolean isProgram(StoredFile file) {
        return file.kind() == ContentKind.CODE
                && !NO_PROGRAM.contains(RelativePaths.extension(file.path()))
                && (!file.language().equals("text")
                        || RelativePaths.name(file.path()).contains("."));
    }

    /** By what its path says below the mapped folder. */
    private static boolean isSideline(StoredFile file, FolderScope scope) {
        return Stream.of(SIDELINE, SERVED_COPY, TRANSLATION)
                .anyMatch(pattern -> pattern.matcher(file.path())
                        .region(scope.within().length(), file.path().length())
                        .useTransparentBounds(true)
                        .find());
    }

    /** Whether people write and read it. */
    static boolean isWritten(StoredFile file) {
        return !FileTraits.isGenerated(file) && !MIGRATION.matcher(file.path()).find();
    }

    static int weight(StoredFile file) {
        return LINES_PER_FILE + Math.min(file.lines(), isWritten(file) ? MOST_LINES_COUNTED : LINES_PER_FILE);
    }

    /** The sources that people write, and that may hold a word. */
    Stream<StoredFile> writtenWith(String word) {
        Set<Integer> ids = Terms.of(word).stream()
                .max(Comparator.comparingInt(String::length))
                .map(term -> scope.terms().filesWith(term, scope.catalog()))
                .orElse(Set.of());
        return sources.stream().filter(file -> ids.contains(file.id()) && isProgram(file) && isWritten(file));
    }
}
