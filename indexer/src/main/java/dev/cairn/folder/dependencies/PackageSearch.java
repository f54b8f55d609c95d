package dev.cairn.folder.dependencies;

import com.google.common.base.Throwables;
import dev.cairn.api.Confidence;
import dev.cairn.api.Progress;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Texts;
import dev.cairn.folder.QueryContext;
import dev.cairn.link.Lists;
import dev.cairn.query.FolderScope;
import dev.cairn.query.search.ExactFiles;
import dev.cairn.query.search.FileTable;
import dev.cairn.query.search.SearchScope;
import dev.cairn.query.search.Searcher;
import dev.cairn.source.packages.Ecosystem;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One search of some packages' source, by words and names. It waits a while for those that are not indexed yet. */
final class PackageSearch {
    private static final Duration WAIT = Duration.ofSeconds(15);
    private static final Duration POLL = Duration.ofMillis(20);

    private record Pending(InstalledPackage installed, Batch batch) {}

    private final Packages packages;
    private final SearchRequest request;
    private final QueryContext query;
    /** By the id of a stored file. Of equal copies, the first stands for all. */
    private final Map<Integer, InstalledPackage> owners = new HashMap<>();

    private final List<String> unread = new ArrayList<>();
    private final Set<String> unfinished = new LinkedHashSet<>();

    PackageSearch(Packages packages, SearchRequest request, QueryContext query) {
        this.packages = packages;
        this.request = request;
        this.query = query;
    }

    SearchResult run(List<InstalledPackage> all) {
        Searcher.check(request);
        long deadline = query.deadlineIn(WAIT);
        SearchPlan plan = new SearchPlan(request, all, packages.services.formats());
        List<SearchPlan.Part> parts = plan.choose(deadline, query.call().cancellation());
        List<String> omissions = plan.notes();
        SearchResult result = new SearchResult(Confidence.NONE, isLiteral() ? 0 : null, List.of(), List.of());
        if (!parts.isEmpty()) {
            List<Pending> pending = recall(parts);
            if (!isSearchable()) {
                InstalledPackage first = parts.get(0).installed();
                pending.add(0, new Pending(first, new Batch(first.dependency(), List.of(), null)));
            }
            await(pending, deadline);
            result = owners.isEmpty() || !isSearchable() ? result : search();
        } else if (all.isEmpty()) {
            query.note("No manifest or lock file names a dependency here. Cairn reads those of %s."
                    .formatted(PackageManagers.ECOSYSTEMS.stream()
                            .map(Ecosystem::name)
                            .collect(Collectors.joining(", "))));
        } else if (plan.isEmptyByFilters()) {
            query.note(
                    "`path`, `exclude` and the folder's rules leave no file of its %d dependencies. As `path`, give a package's name, or name/folder."
                            .formatted(all.size()));
        }
        if (!unfinished.isEmpty()) {
            query.note(
                    "Still being indexed, so this answer may be incomplete: %s. Ask again, or give a package as `path`."
                            .formatted(Texts.listing(unfinished)));
        }
        if (!plan.unlisted().isEmpty()) {
            query.note("Time ran out before the files of %s were listed. Give a package as `path`."
                    .formatted(Texts.listing(plan.unlisted())));
        }
        omissions.forEach(query::note);
        unread.addAll(plan.oversized());
        if (!unread.isEmpty() && (isLiteral() || result.confidence() != Confidence.HIGH)) {
            query.note("Not searched, as minified, too large or unreadable: %s.".formatted(Texts.listing(unread, 2)));
        }
        return result;
    }

    /** Takes in the batches that were indexed before, and returns the others. */
    private List<Pending> recall(List<SearchPlan.Part> parts) {
        parts.forEach(
                part -> packages.store.use(StoredPath.keyOf(part.installed().dependency())));
        List<Pending> pending = new ArrayList<>();
        try (CatalogReader catalog = packages.store.open().catalog().read()) {
            for (SearchPlan.Part part : parts) {
                for (Batch batch : part.batches()) {
                    batch.recall(catalog)
                            .ifPresentOrElse(
                                    outcome -> take(part.installed(), outcome),
                                    () -> pending.add(new Pending(part.installed(), batch)));
                }
            }
        }
        return pending;
    }

    private void await(List<Pending> pending, long deadline) {
        List<CompletableFuture<Batch.Outcome>> outcomes = packages.queue.add(Lists.map(pending, Pending::batch));
        for (int i = 0; i < pending.size(); i++) {
            CompletableFuture<Batch.Outcome> outcome = outcomes.get(i);
            while (!outcome.isDone() && System.nanoTime() - deadline < 0) {
                query.call().progress().accept(new Progress("dependencies", i, pending.size()));
                query.call().cancellation().pause(POLL);
            }
            if (outcome.isDone()) {
                take(pending.get(i).installed(), join(outcome));
            } else {
                unfinished.add(pending.get(i).installed().label());
            }
        }
    }

    private static Batch.Outcome join(CompletableFuture<Batch.Outcome> outcome) {
        try {
            return outcome.join();
        } catch (CompletionException e) {
            Throwables.throwIfUnchecked(Objects.requireNonNullElse(e.getCause(), e));
            throw e;
        }
    }

    private void take(InstalledPackage installed, Batch.Outcome outcome) {
        outcome.fileIds().forEach(id -> owners.putIfAbsent(id, installed));
        outcome.unread().forEach(path -> unread.add(installed.label() + "/" + path));
    }

    private SearchResult search() {
        PackageStore.Open stores = packages.store.open();
        try (CatalogReader catalog = stores.catalog().read()) {
            FileTable files = packages.tableOf(
                    owners.keySet(),
                    id -> catalog.file(id).filter(StoredFile::isIndexed).map(file -> file.at(citation(file))));
            SearchScope scope = new SearchScope(
                    new FolderScope(Path.of("/"), "", catalog),
                    files,
                    stores.words(),
                    ExactFiles.ALL,
                    packages.services.workers(),
                    text -> null,
                    false,
                    true,
                    false,
                    (hits, depth, limit) -> Stream.empty());
            SearchResult found =
                    Searcher.searchFiles(request, scope, query.call().cancellation(), query::note);
            return new SearchResult(
                    found.confidence(),
                    found.onSubject(),
                    found.total(),
                    Lists.map(found.results(), hit -> located(hit, catalog)),
                    List.of());
        }
    }

    private String citation(StoredFile file) {
        return Objects.requireNonNull(owners.get(file.id())).label() + "/"
                + StoredPath.of(file).path();
    }

    private SearchResult.Hit located(SearchResult.Hit hit, CatalogReader catalog) {
        StoredFile file = catalog.file(hit.path()).orElseThrow();
        InstalledPackage owner = Objects.requireNonNull(owners.get(file.id()));
        return hit.inDependency(owner.label(), owner.base(), StoredPath.of(file).path());
    }

    /** Only the queue brings the words up to date, since that may take longer than a query can wait. */
    private boolean isSearchable() {
        return isLiteral() || packages.queue.hasWords();
    }

    private boolean isLiteral() {
        return request.exact() || request.regex();
    }
}
