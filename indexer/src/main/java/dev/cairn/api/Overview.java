package dev.cairn.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A folder at a glance.
 *
 * @param sequence of the index's last change
 * @param languages files per language, most first
 * @param packages files per main sub-folder, most first
 */
public record Overview(
        Path root,
        long sequence,
        int files,
        long lines,
        Map<String, Integer> languages,
        Map<String, Integer> packages,
        List<Used> mostUsed)
        implements Citing {
    /** A symbol, and how many sites refer to it. */
    public record Used(Place place, long references) {}

    @Override
    public Stream<FileRef> cited() {
        return mostUsed.stream().map(used -> used.place().file());
    }
}
