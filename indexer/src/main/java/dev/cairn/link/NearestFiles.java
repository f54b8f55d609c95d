package dev.cairn.link;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Orders namesakes by {@link ProjectFile#closeness} without reading them all, since a name may have thousands. */
public final class NearestFiles {
    private final List<ProjectFile> files;

    public NearestFiles(List<ProjectFile> files) {
        this.files =
                files.stream().sorted(Comparator.comparing(ProjectFile::path)).toList();
    }

    /** The nearest to a path first, and equally near ones in path order. */
    public Iterable<ProjectFile> to(String path) {
        List<String> paths = Lists.transform(files, ProjectFile::path);
        int from = firstFrom(paths, path);
        int to = firstFrom(paths, path + '\0');
        List<List<ProjectFile>> parts = new ArrayList<>(List.of(files.subList(from, to)));
        for (int slash = path.lastIndexOf('/'); slash >= 0; slash = path.lastIndexOf('/', slash - 1)) {
            // The character after "/" is "0".
            int first = firstFrom(paths, path.substring(0, slash) + '/');
            int end = firstFrom(paths, path.substring(0, slash) + '0');
            parts.add(files.subList(first, from));
            parts.add(files.subList(to, end));
            from = first;
            to = end;
        }
        parts.add(files.subList(0, from));
        parts.add(files.subList(to, files.size()));
        return Iterables.concat(parts);
    }

    private static int firstFrom(List<String> paths, String path) {
        int found = Collections.binarySearch(paths, path);
        return found < 0 ? -found - 1 : found;
    }
}
