package dev.cairn.api;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.google.common.collect.Streams;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The result of find_video_moments, best first. */
public record MomentsResult(Confidence confidence, List<Moment> results) implements Citing {
    /**
     * An interval of one file.
     *
     * @param missing whether the file is not on the disk now
     * @param symbols code that the moment names
     * @param thumbnail a JPEG, if one was asked for
     * @param takes other takes of the same shot, which are no results of their own
     */
    public record Moment(
            Path root,
            String path,
            double startS,
            double endS,
            double score,
            String summary,
            boolean missing,
            List<Evidence> evidence,
            @Nullable List<Place> symbols,
            @JsonIgnore byte @Nullable [] thumbnail,
            @Nullable List<Take> takes) {

        /** One without other takes. */
        public Moment(
                Path root,
                String path,
                double startS,
                double endS,
                double score,
                String summary,
                boolean missing,
                List<Evidence> evidence,
                @Nullable List<Place> symbols,
                byte @Nullable [] thumbnail) {
            this(root, path, startS, endS, score, summary, missing, evidence, symbols, thumbnail, null);
        }

        public Moment with(byte[] jpeg) {
            return new Moment(root, path, startS, endS, score, summary, missing, evidence, symbols, jpeg, takes);
        }

        public Moment withTakes(List<Take> others) {
            return new Moment(
                    root,
                    path,
                    startS,
                    endS,
                    score,
                    summary,
                    missing,
                    evidence,
                    symbols,
                    thumbnail,
                    others.isEmpty() ? null : others);
        }

        private Stream<FileRef> cited() {
            return Streams.concat(
                    Stream.of(new FileRef(root, path)),
                    Stream.ofNullable(takes).flatMap(List::stream).map(take -> new FileRef(take.root(), take.path())),
                    Stream.ofNullable(symbols).flatMap(List::stream).map(Place::file));
        }
    }

    /** An interval that looks the same as a moment. */
    public record Take(Path root, String path, double startS, double endS, boolean missing) {}

    /** One provider's observation. */
    public record Evidence(
            EvidenceType type,
            String value,
            double startS,
            double endS,
            @Nullable Double confidence,
            String provider,
            String model,
            @Nullable String speaker) {

        /** Of what nobody is known to say. */
        public Evidence(
                EvidenceType type,
                String value,
                double startS,
                double endS,
                @Nullable Double confidence,
                String provider,
                String model) {
            this(type, value, startS, endS, confidence, provider, model, null);
        }
    }

    /** Without the moments that cite these files. */
    public MomentsResult without(Set<FileRef> files) {
        List<Moment> kept = results.stream()
                .filter(moment -> moment.cited().noneMatch(files::contains))
                .toList();
        return new MomentsResult(kept.isEmpty() ? Confidence.NONE : confidence, kept);
    }

    @Override
    public Stream<FileRef> cited() {
        return results.stream().flatMap(Moment::cited);
    }
}
