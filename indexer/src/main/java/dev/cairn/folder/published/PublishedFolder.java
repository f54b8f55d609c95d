package dev.cairn.folder.published;

import dev.cairn.folder.Folder;
import dev.cairn.folder.FolderSelector;
import dev.cairn.folder.FolderStores;
import dev.cairn.model.embed.Embedder;
import dev.cairn.projection.vectors.FolderVectors;
import dev.cairn.query.FolderScope;
import dev.cairn.query.WorkingTree;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A snapshot as a folder. It never looks at the folder that it was made of, even if this machine has that. */
public record PublishedFolder(LocalCopy copy, String within, Embedder embedder, Consumer<String> notes)
        implements Folder {
    public static FolderSelector selector(LocalCopy copy, Embedder embedder) {
        return (root, query) -> {
            if (copy.manifest().dirty()) {
                query.note("The snapshot includes changes that were not committed.");
            }
            Folder folder = new PublishedFolder(copy, copy.subfolder(root), embedder, query::note);
            return new FolderSelector.Selection(
                    List.of(folder), false, copy.manifest().commit());
        };
    }

    @Override
    public FolderStores stores() {
        return copy.stores();
    }

    @Override
    public FolderScope snapshot() {
        return stores().snapshot(within, WorkingTree.NONE);
    }

    @Override
    public Optional<FolderVectors> vectors() {
        Optional<String> mismatch = copy.modelMismatch(embedder);
        mismatch.ifPresent(notes);
        return mismatch.isPresent() ? Optional.empty() : Optional.of(stores().vectors(embedder));
    }

    @Override
    public boolean isLive() {
        return false;
    }

    @Override
    public String whyAbsent(String path) {
        return "the shared snapshot has no such file. Check the path, or search for its name.";
    }
}
