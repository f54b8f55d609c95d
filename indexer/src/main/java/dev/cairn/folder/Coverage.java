package dev.cairn.folder;

import dev.cairn.api.CairnException;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Texts;
import dev.cairn.query.FolderScope;
import dev.cairn.source.git.Repository;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what a query did not look at, so that an empty answer is not taken for proof. Each note is a whole sentence. */
final class Coverage {
    private Coverage() {}

    /** Adds the notes to the error for a target that was not found. */
    static CairnException explain(CairnException notFound, List<FolderScope> scopes, List<Folder> folders) {
        return new CairnException(
                notFound.code(),
                Stream.of(
                                Stream.of(notFound.getMessage()),
                                subFolders(folders),
                                unreadFiles(scopes),
                                leftOut(folders, false))
                        .flatMap(notes -> notes)
                        .collect(Collectors.joining(" ")),
                notFound);
    }

    static Stream<String> subFolders(List<Folder> folders) {
        return folders.stream()
                .filter(folder -> !folder.within().isEmpty())
                .map(folder -> "Only %s/ was searched. Give %s as the root for the rest."
                        .formatted(folder.within(), folder.stores().root()));
    }

    static Stream<String> unreadFiles(List<FolderScope> scopes) {
        return about(
                scopes.stream()
                        .flatMap(scope -> scope.catalog().unreadFiles("", false).stream())
                        .map(StoredFile::path),
                "Not indexed: %s; index_status says why.");
    }

    /** For folders that are only part of a repository, the rest of which no selected folder covers. */
    static Stream<String> repositories(List<Folder> folders) {
        return about(
                folders.stream()
                        .flatMap(folder -> folder.repository().stream())
                        .filter(top -> folders.stream()
                                .noneMatch(
                                        folder -> top.startsWith(folder.stores().root()))),
                "The rest of the repository %s was not searched. Make that the root to include it.");
    }

    /** What lies in the folders, and in none of their catalogs. */
    static Stream<String> leftOut(List<Folder> folders, boolean withMedia) {
        List<Folder.Omissions> all = folders.stream().map(Folder::omissions).toList();
        Map<Boolean, List<Path>> byKind = all.stream()
                .flatMap(omitted -> omitted.folders().stream())
                .collect(Collectors.partitioningBy(Repository::isLinkedWorktree));
        return Stream.of(
                        repositories(folders),
                        about(
                                byKind.getOrDefault(true, List.of()).stream(),
                                "Worktrees were not searched; give one as `root`: %s."),
                        about(
                                byKind.getOrDefault(false, List.of()).stream().map(Path::getFileName),
                                "Environments, packages and builds' output were not searched: %s."),
                        all.stream().flatMap(omitted -> omitted.notes().stream()),
                        about(
                                all.stream().filter(omitted -> withMedia).flatMap(omitted -> omitted.media().stream()),
                                "Media is not fully analysed, which find_video_moments starts: %s."))
                .flatMap(notes -> notes);
    }

    private static Stream<String> about(Stream<?> items, String sentence) {
        List<?> all = items.distinct().toList();
        return all.isEmpty() ? Stream.empty() : Stream.of(sentence.replace("%s", Texts.listing(all)));
    }
}
