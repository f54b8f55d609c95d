package dev.cairn.query.moments;

import dev.cairn.query.FolderScope;
import dev.cairn.query.Meaning;
import org.jspecify.annotations.Nullable;
import dev.cairn.media.Pictures;
import java.util.function.Supplier;
import dev.cairn.projection.words.WordIndex;
/**
 * One folder's stores, for one search of moments.
 *
 * @param meaning gives null while the folder has no vectors
 * @param pictures null where there is no media at hand, as on a replica
 */
public record MomentScope(FolderScope scope, WordIndex words, Supplier<@Nullable Meaning> meaning, @Nullable Pictures pictures) {}
