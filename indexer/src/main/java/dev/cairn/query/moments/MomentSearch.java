package dev.cairn.query.moments;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.Confidence;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Place;
import dev.cairn.api.StatusResult;
import dev.cairn.api.VideoStatus;
import dev.cairn.media.VideoLibraries;
import dev.cairn.media.VideoLibrary;
import dev.cairn.media.jobs.ModelSource;
import dev.cairn.media.store.Asset;
import dev.cairn.media.store.Job;
import dev.cairn.media.store.VideoStore;
import dev.cairn.model.embed.Embedder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One call of find_video_moments, over all the libraries that its caller sees. */
public final class MomentSearch {
    private static final Duration WAIT = Duration.ofSeconds(20);
    private static final Duration EMBEDDING = Duration.ofSeconds(4);
    private static final Duration THUMBNAILS = Duration.ofSeconds(8);
    /** More media than this will not be analysed while a query waits. */
    private static final double WORTH_WAITING_SECONDS = 240;
    /** Beside a sure answer, one that scores less than this share of it is noise. */
    private static final double WORTH_SHOWING = 0.6;

    private record Hit(MomentFinder.Found found, VideoLibrary library) {}

    private final MomentsRequest request;
    private final @Nullable Embedder embedder;
    private final Function<String, List<Place>> symbols;
    private final VideoLibraries shared;
    private final Call call;
    private final Set<String> notes = new LinkedHashSet<>();
    private final List<String> limits = new ArrayList<>();
    private boolean sawFiles;

    public MomentSearch(
            MomentsRequest request,
            @Nullable Embedder embedder,
            Function<String, List<Place>> symbols,
            VideoLibraries shared,
            Call call) {
        this.request = request;
        this.embedder = embedder;
        this.symbols = symbols;
        this.shared = shared;
        this.call = call;
    }

    public VideoLibraries.Moments run(List<VideoLibraries.Part> parts) {
        MomentFilter.check(request);
        long deadline = System.nanoTime() + WAIT.toNanos();
        parts.forEach(part -> await(part.library(), deadline));
        List<Hit> hits = new ArrayList<>();
        for (VideoLibraries.Part part : parts) {
            part.library()
                    .contents()
                    .ifPresent(contents -> search(part, contents, EMBEDDING.dividedBy(parts.size()), hits));
        }
        hits.sort(Comparator.comparingDouble(hit -> -hit.found().moment().score()));
        Confidence confidence =
                hits.isEmpty() ? Confidence.NONE : hits.get(0).found().sure() ? Confidence.HIGH : Confidence.LOW;
        double floor = confidence == Confidence.HIGH
                ? WORTH_SHOWING * hits.get(0).found().moment().score()
                : 0;
        List<Hit> shown = hits.stream()
                .filter(hit -> hit.found().sure() || hit.found().moment().score() >= floor)
                .limit(request.limit())
                .toList();
        if (!sawFiles) {
            notes.add(
                    request.path() == null
                            ? "There are no video or audio files here."
                            : "No video or audio file matches `path`.");
        } else if (confidence != Confidence.HIGH) {
            explainLimits();
        }
        return new VideoLibraries.Moments(new MomentsResult(confidence, illustrated(shown)), List.copyOf(notes));
    }

    private void await(VideoLibrary library, long deadline) {
        while (library.isAnalysing()
                && System.nanoTime() - deadline < 0
                && secondsLeft(library) <= WORTH_WAITING_SECONDS) {
            call.progress().accept(library.progress());
            call.cancellation().pause(Duration.ofMillis(200));
        }
    }

    private static double secondsLeft(VideoLibrary library) {
        VideoStore store = library.contents().orElseThrow().store();
        // A run that nobody asked for may be paused for hours.
        return store.read(() -> store.runs().isAskedFor()
                ? store.assets().waiting().stream().mapToDouble(Asset::duration).sum()
                : Double.MAX_VALUE);
    }

    private void search(VideoLibraries.Part part, VideoLibrary.Contents contents, Duration embedding, List<Hit> hits) {
        VideoLibrary library = part.library();
        VideoStore store = contents.store();
        List<String> known =
                store.read(() -> store.assets().all()).stream().map(Asset::path).toList();
        MomentFinder finder = new MomentFinder(
                store, request.query(), new MomentFilter(request, library.root(), part.within(), known));
        if (finder.seesNoFile()) {
            return;
        }
        sawFiles = true;
        optionally("Moments were not searched by meaning.", () -> addMeaning(finder, library, store, embedding));
        shared.services()
                .models()
                .installedVisual()
                .filter(model -> finder.wantsLikeness(model.name()))
                .ifPresent(model -> optionally(
                        "Frames were not compared with the query.",
                        () -> finder.addLikeness(
                                model.name(), shared.queries().describe(model, request.query(), call.cancellation()))));
        Map<String, Boolean> changed = new HashMap<>();
        for (MomentFinder.Found found : finder.best(request.limit(), library.citations(contents, symbols))) {
            String path = found.moment().path();
            if (changed.computeIfAbsent(path, unused -> library.hasChanged(contents, path))) {
                notes.add(
                        "%s has changed since it was analysed, so its moments are left out until it has been analysed again."
                                .formatted(path));
            } else {
                hits.add(new Hit(found, library));
            }
        }
        noteGaps(library, contents);
    }

    private void addMeaning(MomentFinder finder, VideoLibrary library, VideoStore store, Duration budget) {
        if (embedder != null) {
            TextVectors vectors = new TextVectors(store, embedder);
            if (!vectors.fill(budget, call.cancellation())) {
                library.owe(vectors);
                notes.add("Some moments can only be found by their words yet; their meaning is being indexed.");
            }
            finder.addMeaning(vectors);
        }
    }

    private void noteGaps(VideoLibrary library, VideoLibrary.Contents contents) {
        StatusResult.FileCounts counts = library.counts();
        if (counts.skipped() > 0) {
            notes.add("Media files not fully analysed yet: %d of %d. %s"
                    .formatted(
                            counts.skipped(),
                            counts.indexed() + counts.skipped() + counts.failed(),
                            library.isAnalysing()
                                    ? "Analysis is going on; index_status shows its progress."
                                    : "Call `index_folder` with `video` to analyse them."));
        }
        notes.addAll(contents.report().unavailable(Job.Blame.PROVIDER));
        if (counts.failed() > 0) {
            limits.add("Media files that could not be analysed in full: %d. index_status lists why."
                    .formatted(counts.failed()));
        }
    }

    private void explainLimits() {
        notes.addAll(limits);
        if (request.path() != null
                || request.evidence() != null
                || request.fromS() != null
                || request.toS() != null
                || request.minConfidence() != null) {
            notes.add("Only what the filters allow was searched.");
        }
        ModelSource models = shared.services().models();
        if (models.installedVisual().isEmpty()) {
            notes.add(
                    "With no text-to-frame model, pictures are found only by their text and by 80 common objects and their colours, named in English; index_status says how to get one.");
        } else if (!models.isVisualMultilingual()) {
            notes.add(
                    "Pictures are matched with English queries only; `video.visualModel` siglip2-base knows other languages.");
        }
        notes.add("Frames are sampled, so finding nothing does not prove that it is not there.");
    }

    private List<MomentsResult.Moment> illustrated(List<Hit> hits) {
        long deadline = System.nanoTime() + THUMBNAILS.toNanos();
        List<MomentsResult.Moment> moments = new ArrayList<>();
        for (Hit hit : hits) {
            MomentsResult.Moment plain = hit.found().moment();
            moments.add(plain);
            if (!request.thumbnails()
                    || plain.missing()
                    || hit.library()
                            .status(plain.path())
                            .map(VideoStatus::videoCodec)
                            .isEmpty()) {
                continue;
            }
            if (System.nanoTime() - deadline > 0) {
                notes.add("There was no time for every thumbnail. Ask again for the rest.");
                continue;
            }
            optionally(
                    "%s has no thumbnail.".formatted(plain.path()),
                    () -> moments.set(
                            moments.size() - 1,
                            new MomentsResult.Moment(
                                    plain.root(),
                                    plain.path(),
                                    plain.startS(),
                                    plain.endS(),
                                    plain.score(),
                                    plain.summary(),
                                    false,
                                    plain.evidence(),
                                    plain.symbols(),
                                    hit.library()
                                            .frame(plain.path(), hit.found().showAt()))));
        }
        return moments;
    }

    /** A model that fails costs the search one of its signals, not its answer. */
    private void optionally(String otherwise, Runnable step) {
        try {
            step.run();
        } catch (CairnException e) {
            call.cancellation().check();
            notes.add(otherwise + " " + e.getMessage());
        }
    }
}
