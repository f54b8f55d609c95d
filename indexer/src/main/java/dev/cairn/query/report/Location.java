package dev.cairn.query.report;

import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.query.cite.WrittenPath;
import java.util.List;
import java.util.Set;

/**
 * A file that a report names, perhaps as it lies on another machine.
 *
 * @param line 0 if none is given, or {@link #SOME_LINE}
 * @param names the identifiers written beside it; in a frame, its function's is among them
 */
public record Location(WrittenPath path, int line, List<String> names) {
    /** Of a frame that gives only its function. */
    static final int SOME_LINE = -1;

    /** Other endings before a number are those of hosts, as in `db.internal:5432`. */
    private static final Set<String> SOURCE_EXTENSIONS = Texts.wordSet("""
            java kt kts scala groovy py pyx js jsx mjs cjs ts tsx mts cts vue svelte go rs c cc cpp cxx h hh hpp m mm
            cs razor cshtml rb rake erb php swift sh bash html""");

    boolean isInSource() {
        return line != 0 && SOURCE_EXTENSIONS.contains(RelativePaths.extension(path.name()));
    }
}
