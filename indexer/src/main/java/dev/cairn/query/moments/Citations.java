package dev.cairn.query.moments;

import dev.cairn.api.MomentsResult;
import dev.cairn.api.Place;
import dev.cairn.format.transcript.CodeNames;
import dev.cairn.media.plan.Timestamps;
import dev.cairn.query.Places;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns one folder's candidates into moments that carry their evidence, and the code that it names. */
final class Citations {
    private static final int MOST_PER_MATCH = 3;
    private static final int MOST_SYMBOLS = 8;

    /** A moment, and whether an agent may act on it. Its thumbnail is best taken at {@code showAt}. */
    record Cited(
            MomentsResult.Moment moment, boolean sure, double showAt, MomentScope folder, Takes.@Nullable Look look) {
        Cited withTakes(List<MomentsResult.Take> takes) {
            return new Cited(moment.withTakes(takes), sure, showAt, folder, look);
        }
    }

    private final MomentScope folder;
    private final List<MomentScope> allFolders;

    Citations(MomentScope folder, List<MomentScope> allFolders) {
        this.folder = folder;
        this.allFolders = allFolders;
    }

    /** Empty if one of its matches has no trusted evidence within it. */
    Optional<Cited> cite(MomentCandidate found, Predicate<MomentsResult.Evidence> trusted) {
        MediaFile file = found.file();
        List<MomentsResult.Evidence> evidence = new ArrayList<>();
        for (Match match : found.matches()) {
            List<MomentsResult.Evidence> own = match.evidence().stream()
                    .filter(one -> trusted.test(one) && one.endS() >= found.start() && one.startS() <= found.end())
                    .sorted(Comparator.comparingDouble(one -> -Objects.requireNonNullElse(one.confidence(), 0.0)))
                    .limit(MOST_PER_MATCH)
                    .map(one -> new MomentsResult.Evidence(
                            one.type(),
                            one.value(),
                            time(one.startS(), file),
                            time(one.endS(), file),
                            one.confidence(),
                            one.provider(),
                            one.model(),
                            one.speaker()))
                    .toList();
            if (own.isEmpty()) {
                return Optional.empty();
            }
            evidence.addAll(own);
        }
        List<Place> named = evidence.stream()
                .flatMap(one -> CodeNames.in(one.value()).stream())
                .distinct()
                .flatMap(this::symbols)
                .distinct()
                .limit(MOST_SYMBOLS)
                .toList();
        MomentsResult.Moment moment = new MomentsResult.Moment(
                folder.scope().root(),
                file.path(),
                time(found.start(), file),
                time(found.end(), file),
                Math.round(found.score() * 1000) / 1000.0,
                evidence.isEmpty()
                        ? "the file's name matches"
                        : found.matches().get(0).segment().summary(),
                file.missing(),
                evidence,
                named.isEmpty() ? null : named,
                null);
        double seenAt = evidence.isEmpty() || found.matches().get(0).isSaid()
                ? (found.start() + found.end()) / 2
                : Optional.ofNullable(found.matches().get(0).look())
                        .map(Takes.Look::time)
                        .orElse(evidence.get(0).startS());
        return Optional.of(new Cited(
                moment, found.sure(), Math.max(found.start(), Math.min(found.end(), seenAt)), folder, found.look()));
    }

    private Stream<Place> symbols(String name) {
        return allFolders.stream()
                .map(MomentScope::scope)
                .flatMap(scope -> scope.catalog().symbolsNamed(CodeNames.simple(name)).stream()
                        .filter(chunk -> CodeNames.means(name, chunk.passage()))
                        .map(chunk -> Places.of(scope, chunk)));
    }

    private static double time(double seconds, MediaFile file) {
        return Math.min(file.duration(), Timestamps.rounded(seconds));
    }
}
