package dev.cairn.source.packages;

import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.RelativePaths;
import dev.cairn.source.Item;
import dev.cairn.source.disk.PlainFiles;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A package whose files lie in a folder, perhaps among those of others. */
final class FolderPackage extends PackageSource {
    private static final int MAX_DEPTH = 40;
    /** They hold other packages, or nothing that anyone wrote. */
    private static final Set<String> FOREIGN = Set.of("node_modules", "__pycache__", ".git");

    private final Path base;
    private final Set<String> entries;

    FolderPackage(Dependency.InFolder location) {
        this.base = AbsolutePaths.real(location.base());
        this.entries = location.entries().isEmpty()
                ? Set.of("")
                : location.entries().stream()
                        .map(entry -> entry.replaceFirst("/$", ""))
                        .filter(PackageSource::isPlain)
                        .collect(Collectors.toSet());
    }

    @Override
    public Path base() {
        return base;
    }

    @Override
    public Optional<Item> item(String path) {
        return isPlain(path) && isOwn(path) ? PlainFiles.item(base, path) : Optional.empty();
    }

    @Override
    void collect(NavigableSet<String> found) throws IOException {
        for (String entry : entries.stream().sorted().toList()) {
            Path start = base.resolve(entry);
            if (found.size() <= MAX_FILES
                    && isOwn(entry)
                    && AbsolutePaths.real(start).equals(start)) {
                Files.walkFileTree(start, Set.of(), MAX_DEPTH, new Collector(found));
            }
        }
    }

    private boolean isOwn(String path) {
        return Stream.of(path.split("/")).noneMatch(FOREIGN::contains)
                && (entries.contains("")
                        || Stream.iterate(path, part -> !part.isEmpty(), RelativePaths::parent)
                                .anyMatch(entries::contains));
    }

    private final class Collector extends SimpleFileVisitor<Path> {
        private final NavigableSet<String> found;

        Collector(NavigableSet<String> found) {
            this.found = found;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return !folder.equals(base) && FOREIGN.contains(String.valueOf(folder.getFileName()))
                    ? FileVisitResult.SKIP_SUBTREE
                    : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && !file.equals(base)) {
                found.add(base.relativize(file).toString());
            }
            return found.size() > MAX_FILES ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
        }

        /** An installer's list may name files that are gone. */
        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
            if (file.equals(base)) {
                throw failure;
            }
            return FileVisitResult.CONTINUE;
        }
    }
}
