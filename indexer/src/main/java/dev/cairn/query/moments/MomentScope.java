package dev.cairn.query.moments;

import dev.cairn.media.Pictures;
import dev.cairn.projection.vectors.FrameIndex;
import dev.cairn.projection.words.WordIndex;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Meaning;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One folder's stores, for one search of moments.
 *
 * @param meaning gives null while the folder has no vectors
 * @param pictures null where there is no media at hand, as on a replica
 */
public record MomentScope(
        FolderScope scope,
        MediaTable media,
        WordIndex words,
        Supplier<@Nullable Meaning> meaning,
        @Nullable Pictures pictures,
        FrameIndex frameIndex) {}
