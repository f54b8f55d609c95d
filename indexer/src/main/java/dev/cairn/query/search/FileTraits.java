package dev.cairn.query.search;

import dev.cairn.api.ContentKind;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.TestPaths;
import dev.cairn.projection.words.Terms;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What ranking derives from a file's row and path.
 *
 * @param nameTerms of its name or, where that only says "this is the folder's main file", of its folder's
 * @param series its path without digits
 * @param sideline whether it lies among examples, benchmarks, vendored or retired code, or translations from English
 * @param messages whether it holds what a program says to its users, in any language
 */
public record FileTraits(
        StoredFile file,
        String lowerName,
        List<String> nameTerms,
        List<String> folderTerms,
        String series,
        boolean test,
        boolean generated,
        boolean sideline,
        boolean messages) {
    private static final Set<String> MAIN_FILE_STEMS = Set.of("index", "mod", "__init__", "package-info");
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final Pattern GENERATED = Pattern.compile(
            "(^|/)(_*generated_*|generated-sources|gen|dist)/|[._-](generated|gen|pb|pb2|g|designer|bundle)\\.\\w+$|[.-]lock(\\.\\w+)?$|\\.snap$|(^|/)go\\.sum$",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern SIDELINE = Pattern.compile(
            "^(examples?|samples?|demos?)/|(^|/)(examples|samples|bench(marks?|es)?|fixtures|vendor|third[_-]?party|deprecated|legacy)/|\\.d\\.ts$|(^|/)(change(log|s)|history|news)\\.(md|rst|txt)$",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern MESSAGES = Pattern.compile(
            "(^|/)(locales?|langs?|i18n|intl|l10n|translations?|messages)/.*\\.(json|ya?ml|toml|php|[jt]s)$|\\.(properties|resx|po|arb|ftl|strings)$|/strings\\.xml$",
            Pattern.CASE_INSENSITIVE);
    /** As in `de.json`, `pt-BR/common.json`, `messages_fr.properties` and `values-it/strings.xml`. */
    private static final Pattern LANGUAGE = Pattern.compile("[/._-](" + String.join("|", Locale.getISOLanguages())
            + ")([_-][A-Za-z]{2,4})?(\\.\\w+$|/(LC_MESSAGES/)?[^/]+$)");

    private static final Pattern ENGLISH = Pattern.compile("[/._-]en([_-][A-Z]{2})?[./]");

    /** Whether it is likely to be what a query is after, if it matches. */
    boolean isMainline() {
        return !test && !generated && !sideline;
    }

    /** Lock files count too. */
    public static boolean isGenerated(StoredFile file) {
        return file.generated() || GENERATED.matcher(file.path()).find();
    }

    /** Whether it holds what a program says to its users. */
    public static boolean isMessages(StoredFile file) {
        return MESSAGES.matcher(file.path()).find()
                && (file.kind() != ContentKind.CODE
                        || LANGUAGE.matcher(file.path()).find());
    }

    static String moduleName(String path) {
        String folder = RelativePaths.parent(path);
        String stem = RelativePaths.stem(path);
        return MAIN_FILE_STEMS.contains(stem) && !folder.isEmpty() ? RelativePaths.name(folder) : stem;
    }

    static FileTraits of(StoredFile file) {
        String path = file.path();
        String folder = RelativePaths.parent(path);
        boolean messages = isMessages(file);
        return new FileTraits(
                file,
                RelativePaths.name(path).toLowerCase(Locale.ROOT),
                Terms.stemmedParts(moduleName(path)),
                Terms.stemmedParts(folder),
                DIGITS.matcher(path).replaceAll(""),
                TestPaths.isTest(path),
                isGenerated(file),
                SIDELINE.matcher(path).find()
                        || (messages
                                && !ENGLISH.matcher(path).find()
                                && LANGUAGE.matcher(path).find()),
                messages);
    }
}
