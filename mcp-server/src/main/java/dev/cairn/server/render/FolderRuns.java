package dev.cairn.server.render;

import dev.cairn.api.SearchResult.Hit;
import dev.cairn.core.RelativePaths;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Writes a line for each result, in order. Neighbours that share a long folder stand indented under it, each by the
 * rest of its path, but only where that rest can mean no other file: so every tool still takes it as a citation.
 */
final class FolderRuns {
    /** A heading costs the reader a thought, so it must save this many characters. */
    private static final int LEAST_SAVING = 40;

    /** The results up to {@code end}, under a folder that ends in a slash; "" for one result with its whole path. */
    private record Run(String folder, int end, int saving) {}

    private FolderRuns() {}

    /** {@code line} gets a result and its path as it is to be written. */
    static String write(List<Hit> hits, Envelope envelope, BiFunction<Hit, String, String> line) {
        StringBuilder out = new StringBuilder();
        for (int start = 0; start < hits.size(); ) {
            // An end that is unique in its own folder may not be among several.
            Run run = envelope.severalRoots() || hits.get(start).dependency() != null
                    ? new Run("", start + 1, 0)
                    : bestRun(hits, start);
            out.append(run.folder().isEmpty() ? "" : "in " + run.folder() + "\n");
            for (Hit hit : hits.subList(start, run.end())) {
                String path = run.folder().isEmpty()
                        ? envelope.path(hit.root(), hit.path(), hit.dependency())
                        : hit.path().substring(run.folder().length());
                out.append(run.folder().isEmpty() ? "" : "  ")
                        .append(line.apply(hit, path))
                        .append('\n');
            }
            start = run.end();
        }
        return out.toString();
    }

    private static Run bestRun(List<Hit> hits, int start) {
        Run best = new Run("", start + 1, LEAST_SAVING);
        for (String parent = RelativePaths.parent(hits.get(start).path());
                !parent.isEmpty();
                parent = RelativePaths.parent(parent)) {
            String folder = parent + "/";
            int end = start;
            while (end < hits.size() && staysUnique(hits.get(end), folder)) {
                end++;
            }
            int saving = (end - start) * (folder.length() - "  ".length()) - ("in " + folder + "\n").length();
            best = saving > best.saving() ? new Run(folder, end, saving) : best;
        }
        return best;
    }

    private static boolean staysUnique(Hit hit, String folder) {
        return hit.path().startsWith(folder)
                && hit.path().length() - folder.length()
                        >= RankedText.preview(hit).pathEnd().length();
    }
}
