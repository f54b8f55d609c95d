package dev.cairn.folder;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.Citing;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.FileRef;
import dev.cairn.api.Reply;
import dev.cairn.core.Texts;
import dev.cairn.query.read.PathFilter;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one query on snapshots, has each cited file checked, and repeats the query if one has changed. */
final class CheckedQuery {
    private static final int ATTEMPTS = 4;

    final QueryContext context;
    private final Supplier<FolderSelector.Selection> select;
    private final FolderSelector selector;
    private FolderSelector.Selection selection;
    private List<Folder> siblings = List.of();

    CheckedQuery(FolderSelector selector, @Nullable String root, QueryContext.Need need, Call call) {
        QueryContext own = new QueryContext(need, call);
        this.context = own;
        this.selector = selector;
        this.select = () -> selector.select(root, own);
        this.selection = select.get();
    }

    List<Folder> folders() {
        return selection.folders();
    }

    boolean isLive() {
        return folders().stream().allMatch(Folder::isLive);
    }

    /** Lets the query's edges lead to the front's other folders. */
    void addSiblings() {
        siblings = selector.siblings(folders(), context);
    }

    Folder folderOf(FileRef file) {
        return Stream.concat(folders().stream(), siblings.stream())
                .filter(folder -> folder.stores().root().equals(file.root()))
                .findFirst()
                .orElseThrow();
    }

    /** A `path` that narrows a search: a citation becomes its file's path, and a prefix or a glob stays as it is. */
    @Nullable
    String pathFilter(@Nullable String path) {
        return path == null ? null : onSnapshots(snapshots -> PathFilter.of(path, snapshots.scopes(), context::note));
    }

    <T> Reply<T> reply(T result) {
        return new Reply<>(result, context.notes(), selection.severalRoots(), selection.commit());
    }

    /** Unchecked. A query that meets a lost catalog waits for the new one, and runs again. */
    <T> T onSnapshots(Function<Snapshots, T> query) {
        try {
            return runOnce(query);
        } catch (CairnException e) {
            if (Stream.concat(folders().stream(), siblings.stream()).noneMatch(folder -> folder.isLost(e))) {
                throw e;
            }
            selection = select.get();
            if (!siblings.isEmpty()) {
                addSiblings();
            }
            return runOnce(query);
        }
    }

    /** For a result that is of no use with a file left out. */
    <T> T run(Function<Snapshots, T> query, Function<T, Stream<FileRef>> cited) {
        return repeat(query, cited, (result, stale) -> {
            throw ErrorCode.NOT_INDEXED.failure(
                    "%s changed and could not be indexed again in time, so no lines are cited. Try again; index_status shows any failure.",
                    names(stale));
        });
    }

    /** {@code without} takes the files that keep changing out of a result. */
    <T extends Citing> T runLeavingOut(Function<Snapshots, T> query, BiFunction<T, Set<FileRef>, T> without) {
        return repeat(query, Citing::cited, (result, stale) -> {
            context.note("Left out, as they are changing: %s.".formatted(names(stale)));
            return without.apply(result, stale);
        });
    }

    /** See {@link Folder#refresh}. */
    boolean refresh(Collection<FileRef> files) {
        return files.stream()
                .collect(Collectors.groupingBy(this::folderOf, Collectors.mapping(FileRef::path, Collectors.toSet())))
                .entrySet()
                .stream()
                .allMatch(paths -> paths.getKey().refresh(paths.getValue()));
    }

    private <T> T repeat(
            Function<Snapshots, T> query, Function<T, Stream<FileRef>> cited, BiFunction<T, Set<FileRef>, T> giveUp) {
        for (int attempt = 1; ; attempt++) {
            Set<FileRef> stale = new LinkedHashSet<>();
            T result = onSnapshots(snapshots -> {
                T found = query.apply(snapshots);
                cited.apply(found).distinct().filter(snapshots::isStale).forEach(stale::add);
                return found;
            });
            if (stale.isEmpty()) {
                return result;
            }
            if (attempt == ATTEMPTS || !refresh(stale)) {
                return giveUp.apply(result, stale);
            }
        }
    }

    private <T> T runOnce(Function<Snapshots, T> query) {
        try (Snapshots snapshots = new Snapshots()) {
            folders().forEach(snapshots::add);
            siblings.forEach(snapshots::addSibling);
            return query.apply(snapshots);
        }
    }

    private static String names(Set<FileRef> files) {
        return Texts.listing(files.stream().map(FileRef::path).toList());
    }
}
