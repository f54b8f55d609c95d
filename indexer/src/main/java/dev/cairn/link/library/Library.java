package dev.cairn.link.library;

import dev.cairn.link.ProjectFile;
import dev.cairn.source.packages.Dependency;
import java.util.NavigableSet;
import org.jspecify.annotations.Nullable;

/** A dependency's source, as one query sees it. Each file is indexed when it is first asked for. For one thread. */
public interface Library {
    Dependency dependency();

    /** Of its files that no rule excludes; none if it has no source. Listing them indexes nothing. */
    NavigableSet<String> paths();

    /** Always the same object for one path. Null unless the path is listed and can be read. */
    @Nullable
    ProjectFile file(String path);
}
