package dev.cairn.folder.dependencies;

import dev.cairn.api.Cancellation;
import dev.cairn.api.SearchRequest;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.format.code.CodeFormat;
import dev.cairn.format.registry.Formats;
import dev.cairn.link.Lists;
import dev.cairn.source.Item;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Chooses the files that one search covers. Packages that the request names come first, then the direct ones, then the
 * rest; among equals the smaller ones do. A huge one that is not named comes last, or it would crowd out a hundred others.
 */
final class SearchPlan {
    static final int MAX_FILES = 30_000;
    static final int MAX_MEGABYTES = 150;
    /** A package that takes more than one part in so many of either limit is huge. */
    private static final int HUGE_SHARE = 30;
    /** A larger file that is no code is a table of data. */
    private static final int MAX_DATA_BYTES = 256 << 10;

    private static final Pattern WORD_GAP = Pattern.compile("[^\\p{L}\\p{N}@/:._-]+");
    private static final Set<String> NO_SOURCE = Texts.wordSet("""
            a avif bin br bz2 class dat db dll dylib eot exe gif gz ico jar jpeg jpg lib map mo node o otf png pyc pyd
            rlib so svg tar tgz ttf wasm webp whl woff woff2 xz zip zst
            """);

    /** The files of one package that are to be searched. */
    record Part(InstalledPackage installed, List<Batch> batches, int files, long bytes) {
        boolean isHuge() {
            return files > MAX_FILES / HUGE_SHARE || bytes > ((long) MAX_MEGABYTES << 20) / HUGE_SHARE;
        }
    }

    private final List<Part> parts = new ArrayList<>();
    private final List<String> beyondLimit = new ArrayList<>();
    private final List<String> unlisted = new ArrayList<>();
    private final List<String> oversized = new ArrayList<>();
    private final List<InstalledPackage> named;
    private final List<InstalledPackage> candidates;
    private final PackagePaths paths;
    private final Formats formats;
    private int files;
    private long bytes;

    SearchPlan(SearchRequest request, List<InstalledPackage> all, Formats formats) {
        this.formats = formats;
        this.paths = new PackagePaths(request);
        Set<Object> seen = new HashSet<>();
        List<InstalledPackage> distinct = all.stream()
                .sorted(Comparator.comparing(found -> !found.dependency().direct()))
                .filter(found -> seen.add(List.of(found.label(), found.hasSource() ? found.base() : found.project())))
                .toList();
        List<InstalledPackage> byPath = Lists.filter(distinct, paths::names);
        Set<String> words = wordsOf(request.query());
        this.candidates = byPath.isEmpty() ? distinct : byPath;
        this.named = byPath.isEmpty()
                ? Lists.filter(distinct, found -> !Collections.disjoint(words, PackagePaths.namesOf(found)))
                : byPath;
    }

    /** Lists the packages' files, until {@code deadline} at the latest. */
    List<Part> choose(long deadline, Cancellation cancellation) {
        Set<InstalledPackage> first = Set.copyOf(named);
        Comparator<InstalledPackage> namedFirst = Comparator.comparing(found -> !first.contains(found));
        List<Part> listed = new ArrayList<>();
        for (InstalledPackage installed : candidates.stream()
                .filter(InstalledPackage::hasSource)
                .sorted(namedFirst)
                .toList()) {
            cancellation.check();
            if (System.nanoTime() - deadline > 0) {
                unlisted.add(installed.label());
            } else {
                listed.add(list(installed));
            }
        }
        listed.stream()
                .filter(part -> part.files() > 0)
                .sorted(Comparator.comparing(Part::installed, namedFirst)
                        .thenComparing(Part::isHuge)
                        .thenComparing(part -> !part.installed().dependency().direct())
                        .thenComparingLong(Part::bytes))
                .forEach(this::admit);
        return parts;
    }

    /** Whether there was source to search, and no file of it is wanted. */
    boolean isEmptyByFilters() {
        return parts.isEmpty() && unlisted.isEmpty() && candidates.stream().anyMatch(InstalledPackage::hasSource);
    }

    /** The packages that it had no time to list. */
    List<String> unlisted() {
        return unlisted;
    }

    /** The files of data that are left out for their size, as citations. */
    List<String> oversized() {
        return oversized;
    }

    /** What is left out, and why. */
    List<String> notes() {
        List<String> notes = new ArrayList<>();
        named.stream().flatMap(found -> found.trouble().stream()).limit(3).forEach(notes::add);
        List<InstalledPackage> absent =
                Lists.filter(candidates, found -> found.trouble().isPresent() && !named.contains(found));
        // Lock files also name what is not meant for this machine.
        List<InstalledPackage> direct =
                Lists.filter(absent, found -> found.dependency().direct());
        List<InstalledPackage> missed = direct.isEmpty() && parts.isEmpty() ? absent : direct;
        if (!missed.isEmpty()) {
            notes.add(missed.get(0).trouble().orElseThrow());
        }
        if (missed.size() > 1) {
            notes.add("Also not searched: %s. Give one as `path` to learn why."
                    .formatted(Texts.listing(Lists.map(missed.subList(1, missed.size()), InstalledPackage::label))));
        }
        if (!beyondLimit.isEmpty()) {
            notes.add(String.format(
                    Locale.ROOT,
                    "One search covers %,d files and %d MB, which leaves out all or part of %s. Give a package, or a folder in it, as `path`.",
                    MAX_FILES,
                    MAX_MEGABYTES,
                    Texts.listing(beyondLimit)));
        }
        return notes;
    }

    private Part list(InstalledPackage installed) {
        try (installed) {
            List<Item> items = new ArrayList<>();
            long size = 0;
            Predicate<String> isWanted = paths.in(installed);
            for (String path : installed.paths()) {
                Item item = isSource(path) && isWanted.test(path)
                        ? installed.item(path).orElse(null)
                        : null;
                if (item == null) {
                    continue;
                }
                if (item.bytes() > MAX_DATA_BYTES && !(formats.of(path) instanceof CodeFormat)) {
                    oversized.add(installed.label() + "/" + path);
                } else if (items.size() == MAX_FILES || size + item.bytes() > (long) MAX_MEGABYTES << 20) {
                    beyondLimit.add(installed.label());
                    break;
                } else {
                    items.add(item);
                    size += item.bytes();
                }
            }
            return new Part(installed, Batch.of(installed.dependency(), installed.base(), items), items.size(), size);
        }
    }

    private void admit(Part part) {
        if (files + part.files() <= MAX_FILES && bytes + part.bytes() <= (long) MAX_MEGABYTES << 20) {
            parts.add(part);
            files += part.files();
            bytes += part.bytes();
        } else if (!beyondLimit.contains(part.installed().label())) {
            beyondLimit.add(part.installed().label());
        }
    }

    private boolean isSource(String path) {
        return !NO_SOURCE.contains(RelativePaths.extension(path))
                && !formats.of(path).isBinary();
    }

    /** With the start of each dotted name, as in "pwdlib.PasswordHash". */
    private static Set<String> wordsOf(String query) {
        return WORD_GAP.splitAsStream(query.toLowerCase(Locale.ROOT))
                .flatMap(word -> Stream.of(word.replaceFirst("[.:]$", ""), word.split("[.:]", 2)[0]))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toSet());
    }
}
