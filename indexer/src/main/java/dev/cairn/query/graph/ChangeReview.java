package dev.cairn.query.graph;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Review;
import dev.cairn.core.Lines;
import dev.cairn.format.Extraction;
import dev.cairn.query.FolderScope;
import dev.cairn.source.git.Bases;
import dev.cairn.source.git.Checkout;
import dev.cairn.source.git.GitChanges;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Answers `impact` without a target: from the uncommitted changes or, with a base, from all that a branch has changed. */
final class ChangeReview {
    private static final int MAX_LISTED = 200;

    private final GraphRequest request;
    private final ExpandQuery query;
    private final BiFunction<String, Lines, Extraction> extractor;
    private final Consumer<String> notes;
    private final List<Impact> impacts = new ArrayList<>();
    private final List<GraphTarget> edited = new ArrayList<>();
    private final List<Review.Change> changes = new ArrayList<>();
    private @Nullable String mergeBase;
    private @Nullable String likelyBase;

    ChangeReview(
            GraphRequest request,
            ExpandQuery query,
            BiFunction<String, Lines, Extraction> extractor,
            Consumer<String> notes) {
        this.request = request;
        this.query = query;
        this.extractor = extractor;
        this.notes = notes;
    }

    /** Folders that git cannot compare are left out, unless all are. */
    GraphResult of(List<FolderScope> scopes) {
        List<CairnException> refusals = new ArrayList<>();
        for (FolderScope scope : scopes) {
            try {
                add(scope);
            } catch (CairnException e) {
                query.cancellation.check();
                if (e.code() == ErrorCode.STORE_FAILURE) {
                    throw e;
                }
                refusals.add(e);
            }
        }
        if (impacts.isEmpty() && !refusals.isEmpty()) {
            throw refusals.get(0);
        }
        refusals.forEach(refusal -> notes.accept(refusal.getMessage()));
        changes.sort(Comparator.comparing(Review.Change::change));
        return query.withMentions(query.merge(impacts), edited)
                .withReview(new Review(
                        request.base(),
                        impacts.size() == 1 ? mergeBase : null,
                        changes.isEmpty() ? likelyBase : null,
                        changes.stream().limit(MAX_LISTED).toList(),
                        changes.size(),
                        impacts.stream()
                                .flatMap(impact -> impact.routes().get().stream())
                                .distinct()
                                .limit(MAX_LISTED)
                                .toList()));
    }

    private void add(FolderScope scope) {
        String base = request.base();
        GitChanges git = new GitChanges(scope.root(), query.cancellation);
        git.refusal().ifPresent(cause -> {
            throw git.failure(cause);
        });
        Checkout checkout = Checkout.of(scope.root(), query.cancellation);
        Bases bases = new Bases(checkout, query.cancellation);
        String commit = base == null ? "HEAD" : bases.mergeBase(base);
        checkout.unfinished("its changes count as uncommitted").ifPresent(notes);
        TreeChanges tree = new TreeChanges(scope, extractor, query.cancellation, notes);
        tree.read(git, commit);
        List<Review.Change> own = tree.changes(query.viewOf(scope));
        Path folder = scope.root().resolve(scope.within());
        if (own.isEmpty() && base == null) {
            Optional<String> likely = bases.likely();
            likelyBase = likely.orElse(likelyBase);
            notes.accept("No indexed file in %s has uncommitted changes. For what is committed, give %s."
                    .formatted(
                            folder, likely.map("`base`, likely `%s`"::formatted).orElse("`target`")));
        } else if (own.isEmpty()) {
            notes.accept("No indexed file in %s differs from the merge base of `%s` and HEAD.%s"
                    .formatted(
                            folder,
                            base,
                            bases.likely()
                                    .filter(other -> !other.equals(base))
                                    .map(" Perhaps `%s` is meant."::formatted)
                                    .orElse("")));
        }
        mergeBase = base == null ? null : commit;
        changes.addAll(own);
        edited.addAll(tree.edited());
        impacts.add(query.impact(scope, tree.start(own, query.viewOf(scope))));
    }
}
