package dev.cairn.folder.access;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.query.FolderScope;
import dev.cairn.source.git.Repository;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what a query did not look at, so that an empty answer is not taken for proof. Each note is a whole sentence. */
public final class Coverage {
    private Coverage() {}

    /** Adds notes to the error for a target that was not found. */
    public static <T> T explainingNotFound(Supplier<T> query, Supplier<Stream<String>> notes) {
        try {
            return query.get();
        } catch (CairnException e) {
            if (e.code() != ErrorCode.NOT_FOUND) {
                throw e;
            }
            throw new CairnException(
                    e.code(),
                    Stream.concat(Stream.of(e.getMessage()), notes.get()).collect(Collectors.joining(" ")),
                    e);
        }
    }

    static Stream<String> subFolders(List<FolderScope> scopes) {
        return scopes.stream()
                .filter(scope -> !scope.within().isEmpty())
                .map(scope -> subFolder(scope.root(), scope.within()));
    }

    public static String subFolder(Path root, String within) {
        return "Only %s/ was searched. Give %s as the root for the rest.".formatted(within, root);
    }

    static Stream<String> unreadFiles(List<FolderScope> scopes) {
        return about(
                scopes.stream()
                        .flatMap(scope -> scope.catalog().unreadFiles("", false).stream())
                        .map(StoredFile::path),
                "Not indexed: %s; index_status says why.");
    }

    /** For folders that are only part of a repository, the rest of which no selected folder covers. */
    public static Stream<String> repositories(List<Visibility.Inside> folders) {
        List<Path> roots = folders.stream().map(folder -> folder.index().root()).toList();
        return about(
                roots.stream()
                        .flatMap(root -> Repository.around(root).stream())
                        .map(Repository::top)
                        .filter(top -> roots.stream().noneMatch(top::startsWith)),
                "The rest of the repository %s was not searched. Make that the root to include it.");
    }

    /** What lies in the folders, and in none of their catalogs. */
    public static Stream<String> leftOut(List<Visibility.Inside> folders) {
        Map<Boolean, List<Path>> byKind = folders.stream()
                .flatMap(folder -> folder.index().passedOver().stream()
                        .filter(path -> RelativePaths.isWithin(path, folder.path()))
                        .map(folder.index().root()::resolve))
                .collect(Collectors.partitioningBy(Repository::isLinkedWorktree));
        return Stream.of(
                        repositories(folders),
                        about(
                                byKind.getOrDefault(true, List.of()).stream(),
                                "Worktrees were not searched; give one as `root`: %s."),
                        about(
                                byKind.getOrDefault(false, List.of()).stream().map(Path::getFileName),
                                "Environments and builds' output were not searched: %s."),
                        folders.stream().flatMap(folder -> folder.index().gitTroubles().stream()))
                .flatMap(notes -> notes);
    }

    public static boolean hasUnanalysedMedia(List<Visibility.Inside> folders) {
        return folders.stream()
                .anyMatch(folder -> folder.index().stores().videos().counts().skipped() > 0);
    }

    public static Stream<String> media(List<Visibility.Inside> folders) {
        return about(
                folders.stream().flatMap(folder -> folder.index().stores().videos().paths(folder.path()).stream()),
                hasUnanalysedMedia(folders)
                        ? "Media is not fully analysed, and only find_video_moments searches it: %s."
                        : "Only find_video_moments searches media: %s.");
    }

    private static Stream<String> about(Stream<?> items, String sentence) {
        List<?> all = items.distinct().toList();
        return all.isEmpty() ? Stream.empty() : Stream.of(sentence.replace("%s", Texts.listing(all)));
    }
}
