package dev.cairn.query.unused;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Maps;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Place;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.Position;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.query.FolderScope;
import dev.cairn.query.PathArgument;
import dev.cairn.query.Places;
import dev.cairn.query.unused.Suspects.Suspect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The relation `unused`. It keeps its last answers, for their later pages. */
public final class UnusedQuery {
    /** So many files that declare one name, and never use it, follow a convention. */
    private static final int CONVENTION = 3;

    private static final int MAX_CACHED_PLACES = 100_000;

    private record Version(Path root, String within, Position position, long graphVersion) {}

    private record Question(List<Version> folders, String target) {}

    private record Answer(List<Place> places, List<String> unread) {}

    private final Cache<Question, Answer> recent = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .expireAfterWrite(Duration.ofMinutes(5))
            .maximumWeight(MAX_CACHED_PLACES)
            .<Question, Answer>weigher((question, answer) -> answer.places().size() + 1_000)
            .build();

    /**
     * By folder, path and line. A type stands for its members. Uses count wherever in the scopes' folders they are.
     *
     * @param target a folder or a file, or "" for all
     * @param notes is told what makes the answer less sure
     */
    public List<Place> find(
            List<FolderScope> scopes, String target, Cancellation cancellation, Consumer<String> notes) {
        List<Version> versions = scopes.stream()
                .map(scope -> new Version(
                        scope.root(),
                        scope.within(),
                        scope.catalog().position(),
                        scope.catalog().graphVersion()))
                .toList();
        Question question = new Question(versions, target);
        Answer answer = recent.getIfPresent(question);
        if (answer == null) {
            answer = answer(scopes, target, cancellation);
            recent.put(question, answer);
        }
        long waiting = scopes.stream()
                .map(FolderScope::catalog)
                .mapToLong(catalog -> catalog.countUnfinished())
                .sum();
        if (waiting > 0) {
            notes.accept(
                    "Edges are still being resolved (files left: %d), so this list may change.".formatted(waiting));
        }
        if (!answer.unread().isEmpty() && !answer.places().isEmpty()) {
            notes.accept("Uses were not sought in %s.".formatted(Texts.listing(answer.unread())));
        }
        return answer.places();
    }

    private static Answer answer(List<FolderScope> scopes, String target, Cancellation cancellation) {
        Map<FolderScope, List<StoredFile>> files =
                Maps.toMap(scopes, scope -> scope.catalog().indexedFiles());
        List<PathArgument.Located> wanted = PathArgument.candidates(target, scopes);
        List<Suspect> suspects = new ArrayList<>();
        files.forEach((scope, all) -> {
            Roles.Folder folder = Roles.Folder.of(scope, all);
            for (StoredFile file : all) {
                cancellation.check();
                if (isWanted(file, scope, wanted) && !Conventions.isExempt(file)) {
                    suspects.addAll(Suspects.in(file, scope, folder));
                }
            }
        });
        MentionScan scan = new MentionScan(suspects);
        files.forEach((scope, all) -> scan.read(scope, all, cancellation));
        Map<List<Object>, Boolean> conventions = new HashMap<>();
        List<Suspect> dead = suspects.stream()
                .filter(scan::isUnmentioned)
                .filter(each -> !conventions.computeIfAbsent(
                        List.of(each.scope().root(), each.symbol().name()), unused -> isConvention(each)))
                .toList();
        return new Answer(outermost(dead), scan.unread());
    }

    private static boolean isWanted(StoredFile file, FolderScope scope, List<PathArgument.Located> wanted) {
        return scope.contains(file.path())
                && wanted.stream()
                        .anyMatch(located ->
                                located.scope().equals(scope) && RelativePaths.isWithin(file.path(), located.path()));
    }

    private static boolean isConvention(Suspect suspect) {
        CatalogReader catalog = suspect.scope().catalog();
        return catalog.symbolsNamed(suspect.symbol().passage().name()).stream()
                        .filter(namesake -> namesake.passage()
                                        .kind()
                                        .equals(suspect.symbol().kind())
                                && catalog.countEdgesInto(namesake.id(), namesake.id(), 1) == 0)
                        .map(Chunk::fileId)
                        .distinct()
                        .count()
                >= CONVENTION;
    }

    private static List<Place> outermost(List<Suspect> dead) {
        Set<Long> ids = dead.stream().map(each -> each.symbol().id()).collect(Collectors.toSet());
        return dead.stream()
                .filter(each -> each.symbol().andOwners().skip(1).noneMatch(owner -> ids.contains(owner.id())))
                .map(each -> Places.of(each.scope(), each.symbol().chunk()))
                .toList();
    }
}
