package dev.cairn.server.render;

import dev.cairn.api.Commit;
import dev.cairn.api.HttpRoute;
import dev.cairn.api.Place;
import dev.cairn.api.Review;
import dev.cairn.core.Texts;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Writes what has changed, and the routes that it affects. */
record ReviewText(Review review, Envelope envelope) {
    /** As many changes as fit. */
    String changes(int maxChars) {
        List<Review.Change> all = review.changes();
        return changes(
                all,
                Envelope.largest(1, all.size(), count -> changes(all, count).length() <= maxChars));
    }

    /** As many routes as fit. */
    String routes(int maxChars) {
        List<HttpRoute> all = review.routes();
        return all.isEmpty()
                ? ""
                : routes(
                        all,
                        Envelope.largest(
                                0, all.size(), count -> routes(all, count).length() <= maxChars));
    }

    private String changes(List<Review.Change> all, int count) {
        String since = review.base() == null
                ? "uncommitted changes"
                : "changes since "
                        + Cite.join(
                                review.base(),
                                review.mergeBase() == null ? null : "(" + Commit.abbreviate(review.mergeBase()) + ")");
        StringBuilder out = new StringBuilder(since + ": " + review.changesTotal() + "\n");
        Cite.group(all.subList(0, count), Review.Change::change)
                .forEach((kind, changes) -> out.append(
                        switch (kind) {
                            case SIGNATURE -> "[signature changed]\n" + Cite.linePer(changes, this::signature);
                            case MOVED ->
                                "[moved]\n"
                                        + Cite.linePer(changes, change -> file(change) + " from " + change.before());
                            case REMOVED -> "[removed]\n" + byFile(changes);
                            case BODY -> "[edited]\n" + byFile(changes);
                            case ADDED -> "[added]\n" + byFile(changes);
                        }));
        int others = review.changesTotal() - count;
        return out
                + (others > 0 ? "truncated: %s; raise max_chars.\n".formatted(Cite.count(others, "more change")) : "");
    }

    private String signature(Review.Change change) {
        Place place = change.place();
        int calls = Objects.requireNonNullElse(change.unchangedCalls(), 0);
        return "%s\n was: %s\n now: %s"
                .formatted(
                        Cite.join(
                                envelope.cite(place),
                                place.symbol(),
                                calls == 0 ? null : "(%s not updated)".formatted(Cite.count(calls, "call"))),
                        Texts.abbreviate(Objects.requireNonNullElse(change.before(), ""), 400),
                        Texts.abbreviate(Objects.requireNonNullElse(place.signature(), ""), 400));
    }

    private String byFile(List<Review.Change> changes) {
        return Cite.linePer(Cite.group(changes, this::file).entrySet(), file -> {
            String places = file.getValue().stream()
                    .filter(change -> change.change() == Review.Kind.BODY
                            || change.place().symbol() != null)
                    .map(change -> Cite.join(
                            Cite.name(change.place().symbol(), change.place().heading()),
                            change.change() == Review.Kind.REMOVED ? null : Cite.within(change.place())))
                    .collect(Collectors.joining(", "));
            return file.getKey() + (places.isEmpty() ? "" : ": " + places);
        });
    }

    private String file(Review.Change change) {
        return envelope.path(change.place().root(), change.place().path());
    }

    private String routes(List<HttpRoute> all, int count) {
        return "affected routes: " + all.size() + "\n" + new RouteReply(envelope).lines(all.subList(0, count))
                + (count < all.size()
                        ? "truncated: %s; raise max_chars.\n".formatted(Cite.count(all.size() - count, "more route"))
                        : "");
    }
}
