package dev.cairn.query.moments;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Confidence;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.FileRef;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.core.Texts;
import dev.cairn.media.Frames;
import dev.cairn.media.Pictures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One call of find_video_moments, over all the folders that its caller sees. */
public final class MomentSearch {
    private static final Duration THUMBNAILS = Duration.ofSeconds(8);

    /** Beside a sure answer, one that scores less than this share of it is noise. */
    private static final double WORTH_SHOWING = 0.6;

    private final MomentsRequest request;
    private final @Nullable Example example;
    private final MomentQuery query;
    private final Cancellation cancellation;
    private final Consumer<String> notes;
    private final Set<FileRef> leftOut = new HashSet<>();

    /** All folders have one model, so this is made once. */
    private @Nullable FrameQuery frameQuery;

    /** {@code example} is what the request's {@code like} names. */
    public MomentSearch(
            MomentsRequest request, @Nullable Example example, Cancellation cancellation, Consumer<String> notes) {
        this.request = request;
        this.example = example;
        this.query = new MomentQuery(request.query());
        this.cancellation = cancellation;
        this.notes = notes;
    }

    /** These files' moments take no place on the page. */
    public void leaveOut(List<FileRef> files) {
        leftOut.addAll(files);
    }

    public MomentsResult run(List<MomentScope> folders) {
        List<Citations.Cited> hits = new ArrayList<>();
        List<String> limits = new ArrayList<>();
        List<MomentFinder> finders = new ArrayList<>();
        for (MomentScope folder : folders) {
            MomentFinder finder = new MomentFinder(request, query, folder);
            if (!finder.seesNoFile()) {
                finders.add(finder);
                hits.addAll(search(finder, folder, folders, limits));
            }
        }
        hits.removeIf(hit ->
                leftOut.contains(new FileRef(hit.moment().root(), hit.moment().path())));
        hits.sort(Comparator.comparingDouble(hit -> -hit.moment().score()));
        Confidence confidence =
                hits.isEmpty() ? Confidence.NONE : hits.get(0).sure() ? Confidence.HIGH : Confidence.LOW;
        if (finders.isEmpty()) {
            notes.accept(
                    request.path() == null
                            ? "There are no video or audio files here."
                            : "No video or audio file matches `path`.");
        } else if (confidence != Confidence.HIGH) {
            limits.forEach(notes);
        }
        if (hits.isEmpty() && request.speaker() != null && !finders.isEmpty()) {
            noteSpeakers(finders);
        }
        double floor = confidence == Confidence.HIGH
                ? WORTH_SHOWING * hits.get(0).moment().score()
                : 0;
        Takes takes = new Takes(request.limit());
        hits.stream().filter(hit -> hit.sure() || hit.moment().score() >= floor).forEach(takes::add);
        long deadline = System.nanoTime() + THUMBNAILS.toNanos();
        return new MomentsResult(
                confidence,
                takes.leads().stream().map(hit -> illustrated(hit, deadline)).toList());
    }

    private void noteSpeakers(List<MomentFinder> finders) {
        List<String> known =
                finders.stream().flatMap(MomentFinder::speakers).distinct().toList();
        if (known.stream().noneMatch(finders.get(0)::allowsSpeaker)) {
            notes.accept(
                    known.isEmpty()
                            ? "No speaker is named here. Names come from subtitles; voices are not told apart."
                            : "Nobody of that name speaks here. The speakers are %s.".formatted(Texts.listing(known)));
        }
    }

    /** {@code limits} learns what an answer that is not sure should say. */
    private List<Citations.Cited> search(
            MomentFinder finder, MomentScope folder, List<MomentScope> all, List<String> limits) {
        if (finder.isFiltered()) {
            limits.add("Only what the filters allow was searched.");
        }
        Pictures pictures = folder.pictures();
        if (pictures != null) {
            if (finder.needsFrames()) {
                compareFrames(finder, pictures, folder, all);
            }
            pictures.gaps().forEach(notes);
            limits.addAll(pictures.limits());
        }
        return finder.best(new Citations(folder, all));
    }

    private void compareFrames(MomentFinder finder, Pictures pictures, MomentScope folder, List<MomentScope> all) {
        Frames frames = pictures.frames().orElse(null);
        if (frames == null) {
            if (example != null) {
                throw ErrorCode.MODEL_UNAVAILABLE.failure(
                        "`like` needs the model of `video.visualModel`, which is off or not here yet. index_status says how far it is, or how to get it.");
            }
            return;
        }
        try {
            folder.frameIndex().catchUp(cancellation);
            if (example != null || !folder.frameIndex().isEmpty()) {
                finder.compareFrames(frames, frameQuery(frames, all));
            }
        } catch (CairnException e) {
            if (example != null) {
                throw e;
            }
            goOnWithout("Frames were not compared with the query.", e);
        }
    }

    private FrameQuery frameQuery(Frames frames, List<MomentScope> all) {
        if (frameQuery == null) {
            frameQuery = example == null
                    ? new FrameQuery(
                            frames.describe(query.parsed().affirmed(), cancellation),
                            frames.scale().description(),
                            "the query")
                    : new FrameQuery(
                            example.vector(frames, all, cancellation),
                            frames.scale().example(),
                            "the example");
        }
        return frameQuery;
    }

    private MomentsResult.Moment illustrated(Citations.Cited hit, long deadline) {
        MomentsResult.Moment plain = hit.moment();
        Pictures pictures = hit.folder().pictures();
        if (!request.thumbnails() || plain.missing() || pictures == null) {
            return plain;
        }
        if (System.nanoTime() - deadline > 0) {
            notes.accept("There was no time for every thumbnail. Ask again for the rest.");
            return plain;
        }
        try {
            return pictures.thumbnail(plain.path(), hit.showAt())
                    .map(plain::with)
                    .orElse(plain);
        } catch (CairnException e) {
            goOnWithout("%s has no thumbnail.".formatted(plain.path()), e);
            return plain;
        }
    }

    /** A model that fails costs the search one of its signals, not its answer. */
    private void goOnWithout(String sentence, CairnException cause) {
        cancellation.check();
        notes.accept(sentence + " " + cause.getMessage());
    }
}
