package dev.cairn.query.cite;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Texts;
import dev.cairn.query.FolderScope;
import dev.cairn.query.PathArgument;
import dev.cairn.query.PathArgument.Located;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A file that a catalog has, indexed or not, and the part of it that a citation means. */
public record CitedFile(FolderScope scope, StoredFile file, Part part) {
    private static final int QUOTED_CHARS = 200;
    private static final int LISTED = 8;

    /** Several only if they fit equally. {@code notes} is told if the path is another machine's. */
    public static List<CitedFile> find(String text, List<FolderScope> scopes, Consumer<String> notes) {
        for (Citation reading : Citation.readings(text)) {
            Optional<CitedFile> exact = exactly(reading, scopes);
            if (exact.isPresent()) {
                return List.of(exact.get());
            }
            WrittenPath written = WrittenPath.of(reading.path());
            if (isTaken(reading.path(), written, scopes)) {
                return List.of();
            }
            boolean isOurs = reading.path().startsWith("/")
                    && !PathArgument.inside(reading.path(), scopes).isEmpty();
            List<Located> ending = isOurs ? List.of() : PathEndings.meant(written, scopes);
            if (ending.size() == 1
                    && (written.isRooted() || !ending.get(0).path().endsWith("/" + reading.path()))) {
                notes.accept("%s is taken for %s, a path from another machine."
                        .formatted(names(ending, scopes), Texts.abbreviate(reading.path(), QUOTED_CHARS)));
            }
            if (!ending.isEmpty()) {
                return ending.stream().map(found -> of(found, reading.part())).toList();
            }
        }
        return List.of();
    }

    /** Like {@link #find}, but a relative path that names a file outside the sub-folder is the end of one inside. */
    public static List<CitedFile> findWithin(String text, List<FolderScope> scopes, Consumer<String> notes) {
        List<CitedFile> found = find(text, scopes, notes);
        WrittenPath written = WrittenPath.of(Citation.of(text).path());
        if (found.size() != 1
                || written.isRooted()
                || found.get(0).scope.contains(found.get(0).file.path())) {
            return found;
        }
        return PathEndings.meant(written, scopes).stream()
                .map(inside -> of(inside, found.get(0).part))
                .toList();
    }

    /** The file whose path is the whole text. */
    public static Optional<CitedFile> at(String path, List<FolderScope> scopes) {
        return exactly(new Citation(path, Part.WHOLE), scopes);
    }

    /** Throws unless there is just one. */
    public static CitedFile only(String text, List<CitedFile> found, List<FolderScope> scopes) {
        if (found.size() > 1) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "%s fits several files: %s. Give one of these paths.",
                    Texts.abbreviate(text, QUOTED_CHARS),
                    names(
                            found.stream()
                                    .map(each -> new Located(each.scope, each.file.path()))
                                    .toList(),
                            scopes));
        }
        return found.get(0);
    }

    /** For a text that cites no file: throws if its path lies outside the folders. */
    public static void requireInside(String text, List<FolderScope> scopes) {
        try {
            PathArgument.candidates(Citation.of(text).path(), scopes);
        } catch (CairnException e) {
            throw new CairnException(e.code(), e.getMessage() + namesakes(text, scopes), e);
        }
    }

    /** For a text that cites no file: a space and a sentence on the files of the same name, or else "". */
    public static String namesakes(String text, List<FolderScope> scopes) {
        List<Located> alike =
                PathEndings.namesakes(WrittenPath.of(Citation.of(text).path()), scopes);
        return alike.isEmpty() ? "" : " Indexed files of that name: %s.".formatted(names(alike, scopes));
    }

    private static Optional<CitedFile> exactly(Citation reading, List<FolderScope> scopes) {
        return PathArgument.inside(reading.path(), scopes).isEmpty()
                ? Optional.empty()
                : PathArgument.file(reading.path(), scopes).map(found -> of(found, reading.part()));
    }

    /** Whether the path has a meaning of its own on this machine, so that no other file may stand in for it. */
    private static boolean isTaken(String path, WrittenPath written, List<FolderScope> scopes) {
        Path given;
        try {
            given = AbsolutePaths.parse(path);
        } catch (CairnException noPath) {
            return false;
        }
        if (given.isAbsolute()) {
            return scopes.stream().anyMatch(scope -> scope.tree().exists(given));
        }
        return !written.isRooted()
                && PathArgument.inside(path, scopes).stream()
                        .anyMatch(located ->
                                located.scope().catalog().file(located.path()).isPresent()
                                        || located.scope().tree().exists(located.absolute()));
    }

    private static CitedFile of(Located found, Part part) {
        return new CitedFile(
                found.scope(), found.scope().catalog().file(found.path()).orElseThrow(), part);
    }

    private static String names(List<Located> files, List<FolderScope> scopes) {
        return Texts.listing(
                files.stream()
                        .map(file -> scopes.size() > 1 ? file.absolute().toString() : file.path())
                        .toList(),
                LISTED);
    }
}
