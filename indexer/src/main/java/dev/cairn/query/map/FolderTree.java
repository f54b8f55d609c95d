package dev.cairn.query.map;

import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** A folder that holds sources, with the folders in it that do. */
final class FolderTree {
    final String path;

    private final Map<String, FolderTree> children = new TreeMap<>();
    private long ownWeight;
    private int ownFiles;

    private FolderTree(String path) {
        this.path = path;
    }

    static FolderTree of(String top, Collection<StoredFile> sources, ToIntFunction<StoredFile> weight) {
        FolderTree tree = new FolderTree(top);
        for (StoredFile file : sources) {
            FolderTree folder = tree.at(RelativePaths.parent(file.path()));
            folder.ownWeight += weight.applyAsInt(file);
            folder.ownFiles++;
        }
        return tree;
    }

    /** The folder of a path within this one. */
    FolderTree at(String folder) {
        FolderTree found = this;
        while (found.path.length() < folder.length()) {
            int end = folder.indexOf('/', found.path.length() + 1);
            found = found.children.computeIfAbsent(end < 0 ? folder : folder.substring(0, end), FolderTree::new);
        }
        return found;
    }

    /** Of all that lies in it, and in none of some folders below it. */
    long weight(Set<String> without) {
        return sum(folder -> folder.ownWeight, without);
    }

    long files(Set<String> without) {
        return sum(folder -> folder.ownFiles, without);
    }

    boolean hasOwnFiles() {
        return ownFiles > 0;
    }

    /** Those that weigh at least so much, the heaviest first. */
    List<FolderTree> children(long least, Set<String> without) {
        return children.values().stream()
                .filter(child -> !without.contains(child.path))
                .map(child -> Map.entry(child, child.weight(without)))
                .filter(child -> child.getValue() >= least)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The end of a chain such as src/main/java/com/acme, beside which nothing weighs as much as {@code least}. */
    FolderTree firstFork(long least, Set<String> without) {
        List<FolderTree> main = children(least, without);
        return main.size() == 1 && weight(without) - main.get(0).weight(without) < least
                ? main.get(0).firstFork(least, without)
                : this;
    }

    private long sum(ToLongFunction<FolderTree> own, Set<String> without) {
        long sum = own.applyAsLong(this);
        for (FolderTree child : children.values()) {
            sum += without.contains(child.path) ? 0 : child.sum(own, without);
        }
        return sum;
    }
}
