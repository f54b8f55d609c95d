package dev.cairn.query.moments;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.media.Frames;
import dev.cairn.media.Pictures;
import dev.cairn.media.store.StoredFrame;
import dev.cairn.query.cite.Citation;
import dev.cairn.query.cite.Part;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What `like` names.
 *
 * @param written the path as it was given, which for a missing file may be within any of the folders
 * @param seconds null for a picture
 */
public record Example(String written, Path file, @Nullable Double seconds) {
    /** {@code resolve} gives a path that the caller may see, or throws. */
    public static Example of(String like, Function<String, Path> resolve) {
        Citation cited = Citation.of(like);
        if (cited.part() instanceof Part.Time time) {
            // A cited interval is rounded outwards, so its ends may lie in other shots.
            boolean interval = time.toS() > Math.floor(time.fromS()) + 1;
            return new Example(
                    cited.path(),
                    resolve.apply(cited.path()),
                    interval ? (time.fromS() + time.toS()) / 2 : time.fromS());
        }
        return new Example(like, resolve.apply(like), null);
    }

    /** A video that is missing from the disk still has its stored frames. */
    float[] vector(Frames frames, List<MomentScope> folders, Cancellation cancellation) {
        if (Files.isRegularFile(file)) {
            return frames.embed(file, seconds, cancellation);
        }
        return folders.stream()
                .flatMap(folder -> stored(folder).stream())
                .findFirst()
                .orElseThrow(() -> ErrorCode.NOT_FOUND.failure(
                        "%s is no file, and no frame of it is stored for that time. Give `like` a picture's path, or a video's with a time, such as clip.mp4@12.5.",
                        file))
                .vector();
    }

    private Optional<StoredFrame> stored(MomentScope folder) {
        Pictures pictures = folder.pictures();
        Double time = seconds;
        if (pictures == null || time == null) {
            return Optional.empty();
        }
        return pictures.paths().entrySet().stream()
                .filter(asset -> folder.scope().contains(asset.getValue())
                        && (asset.getValue().equals(written)
                                || folder.scope()
                                        .root()
                                        .resolve(asset.getValue())
                                        .equals(file)))
                .findFirst()
                .flatMap(asset -> pictures.frames().flatMap(frames -> frames.at(asset.getKey(), time)));
    }
}
