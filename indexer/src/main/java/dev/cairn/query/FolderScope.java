package dev.cairn.query;

import dev.cairn.catalog.CatalogReader;
import dev.cairn.core.RelativePaths;
import java.nio.file.Path;

/**
 * What one query sees of one folder.
 *
 * @param within the sub-folder that results must lie in; "" for the whole folder
 */
public record FolderScope(Path root, String within, CatalogReader catalog, WorkingTree tree, TermIndex terms) {
    public FolderScope(Path root, String within, CatalogReader catalog) {
        this(root, within, catalog, WorkingTree.NONE, TermIndex.NONE);
    }

    public boolean contains(String path) {
        return RelativePaths.isWithin(path, within);
    }
}
