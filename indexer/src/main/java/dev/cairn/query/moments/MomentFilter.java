package dev.cairn.query.moments;

import dev.cairn.api.ErrorCode;
import dev.cairn.api.EvidenceType;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Globs;
import dev.cairn.core.RelativePaths;
import dev.cairn.media.store.Segment;
import dev.cairn.projection.words.Terms;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which files, times and evidence a request allows in one folder. */
public final class MomentFilter {
    private static final int MOST_RESULTS = 200;
    private static final int MOST_QUERY_CHARS = 10_000;

    private final MomentsRequest request;
    private final String within;
    private final List<String> prefixes;
    private final Globs globs;

    /** {@code known} are the paths of the folder's media. */
    MomentFilter(MomentsRequest request, Path root, String within, List<String> known) {
        this.request = request;
        this.within = within;
        Path given = AbsolutePaths.parse(Objects.requireNonNullElse(request.path(), ""));
        prefixes = Stream.of(root, root.resolve(within))
                .map(base -> given.isAbsolute()
                        ? AbsolutePaths.real(given)
                        : base.resolve(given).normalize())
                .flatMap(path -> path.startsWith(root)
                        ? Stream.of(asPrefix(root.relativize(path).toString(), known))
                        : given.isAbsolute() && root.startsWith(path) ? Stream.of("") : Stream.empty())
                .toList();
        globs = Globs.among(
                known::stream,
                prefixes.stream()
                        .filter(prefix -> prefix.matches(".*[*?\\[{].*") && !known.contains(prefix))
                        .toList());
    }

    /** A folder's name does not stand for its siblings with longer names. */
    private static String asPrefix(String path, List<String> known) {
        return known.stream().anyMatch(file -> file.startsWith(path + "/")) ? path + "/" : path;
    }

    /** Throws for arguments that could not mean anything. */
    public static void check(MomentsRequest request) {
        if (request.like() == null) {
            require(
                    !request.query().isBlank(),
                    "`query` is empty. Say what is said, shown or written in the moment, or give `like` a picture.");
        } else {
            require(request.query().isBlank(), "Give `query` or `like`, not both.");
            require(
                    request.speaker() == null
                            && (request.evidence() == null || request.evidence() == EvidenceType.VISUAL),
                    "`like` finds `visual` evidence alone. Leave out `speaker` and `evidence`.");
        }
        require(
                request.speaker() == null || !Terms.parts(request.speaker()).isEmpty(),
                "`speaker` is empty. Give a name as the transcript shows it.");
        require(
                request.query().length() <= MOST_QUERY_CHARS,
                "`query` is longer than the limit of 10,000 characters. Shorten it.");
        require(request.limit() >= 1 && request.limit() <= MOST_RESULTS, "`limit` must be from 1 to 200.");
        require(
                from(request) >= 0 && to(request) >= from(request),
                "`from_s` and `to_s` are seconds from the file's start: neither may be negative, nor `to_s` before `from_s`.");
        require(
                request.minConfidence() == null || (request.minConfidence() >= 0 && request.minConfidence() <= 1),
                "`min_confidence` must be from 0 to 1.");
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw ErrorCode.INVALID_ARGUMENT.failure(message);
        }
    }

    private static double from(MomentsRequest request) {
        return Objects.requireNonNullElse(request.fromS(), 0.0);
    }

    private static double to(MomentsRequest request) {
        return Objects.requireNonNullElse(request.toS(), Double.MAX_VALUE);
    }

    double from() {
        return from(request);
    }

    double to() {
        return to(request);
    }

    boolean allows(String path) {
        return RelativePaths.isWithin(path, within)
                && (prefixes.stream().anyMatch(path::startsWith) || globs.matches(path));
    }

    /** Whether it leaves out some of an allowed file. */
    boolean narrowsEvidence() {
        return request.evidence() != null
                || request.speaker() != null
                || request.fromS() != null
                || request.toS() != null
                || request.minConfidence() != null;
    }

    boolean allows(Segment segment) {
        return allows(segment.type()) && overlaps(segment.start(), segment.end());
    }

    boolean overlaps(double start, double end) {
        return end > from(request) && start <= to(request);
    }

    /** A frame that starts earlier may still stand for the time asked for. */
    boolean mayHoldFrameAt(double start) {
        return start <= to(request);
    }

    /** "ana" is Ana Silva, and not Diana. */
    boolean allowsSpeaker(@Nullable String name) {
        return request.speaker() == null
                || (name != null && Terms.parts(name).containsAll(Terms.parts(request.speaker())));
    }

    boolean allows(EvidenceType type) {
        return (request.evidence() == null || request.evidence() == type)
                && (request.speaker() == null || type == EvidenceType.SPEECH || type == EvidenceType.SUBTITLE);
    }

    boolean allowsNamesAlone() {
        return request.evidence() == null && request.speaker() == null;
    }

    boolean trusts(MomentsResult.Evidence seen) {
        return seen.confidence() == null
                || request.minConfidence() == null
                || seen.confidence() >= request.minConfidence();
    }

    /** Empty if nothing of it lies in the time asked for. */
    Optional<MomentCandidate> clip(MomentCandidate found) {
        double start = Math.max(found.start(), from(request));
        double end = Math.min(found.end(), to(request));
        return start > end
                ? Optional.empty()
                : Optional.of(new MomentCandidate(
                        found.file(), start, end, found.score(), found.sure(), found.matches(), found.look()));
    }
}
