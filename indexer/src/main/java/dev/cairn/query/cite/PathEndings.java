package dev.cairn.query.cite;

import dev.cairn.catalog.StoredFile;
import dev.cairn.query.FolderScope;
import dev.cairn.query.PathArgument.Located;
import java.util.Comparator;
import java.util.List;

/** Finds the files that a path means by its ending: a path from another machine, or only the end of one of ours. */
final class PathEndings {
    private static final Comparator<Fit> CLOSENESS = Comparator.comparing(Fit::isInScope)
            .thenComparingInt(fit -> Math.min(fit.shared(), fit.length()))
            .thenComparing(Fit::isWhole)
            .thenComparingInt(Fit::shared);

    /**
     * How a file ends as the path does.
     *
     * @param length the segments of the file's path within its folder
     * @param shared goes on into the folder's own path, so that its name can settle a tie
     */
    private record Fit(FolderScope scope, StoredFile file, int length, int shared) {
        boolean isWhole() {
            return shared >= length;
        }

        boolean isInScope() {
            return scope.contains(file.path());
        }

        Located located() {
            return new Located(scope, file.path());
        }
    }

    private PathEndings() {}

    /** Several only if they fit equally. */
    static List<Located> meant(WrittenPath written, List<FolderScope> scopes) {
        List<Fit> fits = fits(written, scopes).stream()
                .filter(fit -> isMeant(written, fit))
                .toList();
        return fits.stream()
                .filter(fit -> CLOSENESS.compare(fit, fits.get(0)) == 0)
                .map(Fit::located)
                .toList();
    }

    /** The files of the same name, the closest first. */
    static List<Located> namesakes(WrittenPath written, List<FolderScope> scopes) {
        return fits(written, scopes).stream().map(Fit::located).toList();
    }

    private static List<Fit> fits(WrittenPath written, List<FolderScope> scopes) {
        if (written.name().isEmpty()) {
            return List.of();
        }
        return scopes.stream()
                .flatMap(scope -> scope.catalog().filesNamed(written.name()).stream()
                        .map(file -> {
                            int length = WrittenPath.of(file.path()).segments().size();
                            return new Fit(scope, file, length, written.sharedEnding(absolute(scope, file)));
                        }))
                .sorted(CLOSENESS.reversed())
                .toList();
    }

    private static WrittenPath absolute(FolderScope scope, StoredFile file) {
        return WrittenPath.of(scope.root() + "/" + file.path());
    }

    private static boolean isMeant(WrittenPath written, Fit fit) {
        List<String> segments = written.segments();
        if (fit.shared() == segments.size()) {
            return !written.isRooted() || fit.isWhole() || fit.shared() > 1;
        }
        // A library's "flask/app.py" is not the project's "app.py".
        if (written.isOfAnotherLibrary(absolute(fit.scope(), fit.file()))) {
            return false;
        }
        if (!written.isRooted()) {
            return fit.isWhole() && fit.length() > 1 && !hasFolder(fit.scope(), segments.get(0));
        }
        return fit.isWhole() || (fit.shared() > 1 && !leadsToSibling(written, fit));
    }

    /** As "…/frontend/src/a.ts" does, beside "backend/src/a.ts": it means a file that is not there. */
    private static boolean leadsToSibling(WrittenPath written, Fit fit) {
        List<String> own = WrittenPath.of(fit.file().path()).segments();
        String parent = String.join("/", own.subList(0, fit.length() - fit.shared() - 1));
        return hasFolder(fit.scope(), (parent.isEmpty() ? "" : parent + "/") + written.fromEnd(fit.shared()));
    }

    private static boolean hasFolder(FolderScope scope, String path) {
        return !scope.catalog().census(path).isEmpty();
    }
}
