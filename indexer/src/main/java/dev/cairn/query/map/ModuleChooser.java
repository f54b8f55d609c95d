package dev.cairn.query.map;

import com.google.common.collect.Sets;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;

/** Picks the folders that tell most: the build's modules, and then the parts of whichever holds too much of the code. */
final class ModuleChooser {
    /** A folder with less than this share of the code stays a part of its parent. */
    private static final double LEAST_SHARE = 1.0 / 200;

    /** A small file that much code uses weighs as much as a longer one. */
    private static final int LINES_PER_USER = 10;

    private static final double MOST_OF_IT = 0.6;
    private static final double TOO_MUCH = 0.25;
    private static final double TOO_MUCH_AMONG_MANY = 0.4;
    private static final int MANY_BUILDS = 5;
    private static final int FEW_MODULES = 6;
    private static final int MANY_MODULES = 10;
    private static final int FEWEST_FILES_TO_SPLIT = 8;
    private static final int FEWEST_FILES_AMONG_MANY = 100;
    private static final int MOST_LEFTOVERS = 3;

    /** Under this, the JVM's build tools keep a folder for each language, and then a chain of packages. */
    private static final String SOURCE_SET = "src/main";

    private final List<StoredFile> sources;
    private final FolderTree tree;
    private final Set<String> builds;
    private final int most;
    private final long total;
    private final long least;
    private final Set<String> chosen = new TreeSet<>();
    private final Set<String> tried = new HashSet<>();

    /** Those that hold most of the mapped folder or of a module of the build, whose split so far has told little. */
    private final Set<String> dominant = new HashSet<>();

    /**
     * @param users how many files depend on one
     * @param builds the folders of the build's modules, below the one that is mapped
     * @param wanted how many modules there is room for; those of the build may be half as many again
     */
    ModuleChooser(
            String top, List<StoredFile> sources, ToIntFunction<StoredFile> users, Set<String> builds, int wanted) {
        this.sources = sources;
        this.tree =
                FolderTree.of(top, sources, file -> MappedFiles.weight(file) + LINES_PER_USER * users.applyAsInt(file));
        this.builds = builds;
        this.total = tree.weight(Set.of());
        this.least = Math.max(1, (long) (total * LEAST_SHARE));
        if (builds.size() <= wanted + wanted / 2) {
            chosen.addAll(builds);
        }
        this.most = Math.max(wanted, chosen.size() + wanted / 3);
        chosen.add(tree.path);
    }

    /** Their paths. Every source lies in one. */
    Set<String> choose() {
        for (Optional<FolderTree> next = next(); next.isPresent(); next = next()) {
            split(next.get());
        }
        if (chosen.size() == 1 && sources.size() > 1) {
            List<StoredFile> largest = sources.stream()
                    .sorted(Comparator.comparingInt(MappedFiles::weight).reversed())
                    .limit(most)
                    .toList();
            largest.forEach(file -> chosen.add(file.path()));
            if (largest.size() == sources.size()) {
                chosen.remove(tree.path);
            }
        } else if (!tree.hasOwnFiles()) {
            dissolveTop();
        }
        return chosen;
    }

    /** The names of the main folders that stay in a module, if it has several. */
    List<String> foldersIn(String module) {
        FolderTree fork = tree.at(module).firstFork(1, chosen);
        List<FolderTree> inside = fork.children(1, chosen);
        if (fork.path.endsWith(SOURCE_SET) || inside.stream().anyMatch(folder -> folder.path.endsWith(SOURCE_SET))) {
            return inside.stream()
                    .filter(folder -> folder.path.contains(SOURCE_SET) && !folder.path.endsWith("/resources"))
                    .flatMap(folder -> foldersIn(folder.path).stream())
                    .toList();
        }
        return inside.size() < 2
                ? List.of()
                : inside.stream().map(folder -> RelativePaths.name(folder.path)).toList();
    }

    /** A few small folders by their names say more than "." does. */
    private void dissolveTop() {
        List<FolderTree> leftovers = tree.children(1, chosen);
        if (leftovers.size() <= MOST_LEFTOVERS) {
            for (FolderTree folder : leftovers) {
                boolean holdsModules = folder.files(chosen) < folder.files(Set.of());
                chosen.add(holdsModules ? folder.firstFork(1, chosen).path : folder.path);
            }
            chosen.remove(tree.path);
        }
    }

    /** Those that have told nothing yet come first. */
    private Optional<FolderTree> next() {
        return chosen.stream()
                .filter(path -> !tried.contains(path))
                .map(tree::at)
                .filter(this::holdsTooMuch)
                .max(Comparator.comparing(this::isWrapper).thenComparingLong(folder -> folder.weight(chosen)));
    }

    private boolean holdsTooMuch(FolderTree folder) {
        double share = share(folder);
        if (share >= MOST_OF_IT || (folder.equals(tree) && share > 0)) {
            return true;
        }
        boolean hasManyBuilds = Sets.intersection(builds, chosen).size() >= MANY_BUILDS;
        long files = folder.files(chosen);
        if (!hasManyBuilds && (isWrapper(folder) || chosen.size() < FEW_MODULES)) {
            return files >= FEWEST_FILES_TO_SPLIT;
        }
        if (hasManyBuilds || chosen.size() >= MANY_MODULES) {
            return share > TOO_MUCH_AMONG_MANY && files >= FEWEST_FILES_AMONG_MANY;
        }
        return share > TOO_MUCH && files >= FEWEST_FILES_TO_SPLIT;
    }

    /** One of the build's few modules, or what holds most of one. */
    private boolean isWrapper(FolderTree folder) {
        return (builds.contains(folder.path) && builds.size() < MANY_BUILDS) || dominant.contains(folder.path);
    }

    private void split(FolderTree folder) {
        tried.add(folder.path);
        FolderTree fork = folder.firstFork(least, chosen);
        List<FolderTree> parts = fork.children(least, chosen).stream()
                .map(part -> part.path.contains(SOURCE_SET) ? part.firstFork(least, chosen) : part)
                .toList();
        int room = most - chosen.size();
        // Some of many peers, such as plug-ins, say no more than the folder that they are in.
        if (parts.isEmpty() || (parts.size() > room && share(folder) < TOO_MUCH_AMONG_MANY)) {
            return;
        }
        boolean wentDown = !fork.equals(folder) && !fork.path.endsWith(SOURCE_SET);
        if (!wentDown
                && parts.get(0).weight(chosen) >= MOST_OF_IT * folder.weight(chosen)
                && (builds.contains(folder.path) || folder.equals(tree))) {
            dominant.add(parts.get(0).path);
        }
        parts.stream().limit(Math.max(0, room)).forEach(part -> chosen.add(part.path));
        if (fork.weight(chosen) >= least) {
            chosen.add(fork.path);
            tried.add(fork.path);
        }
        if (folder.weight(chosen) < least && !folder.equals(tree) && !builds.contains(folder.path)) {
            chosen.remove(folder.path);
        }
    }

    private double share(FolderTree folder) {
        return (double) folder.weight(chosen) / Math.max(1, total);
    }
}
