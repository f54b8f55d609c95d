package dev.cairn.query.map;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.SetMultimap;
import dev.cairn.api.Contract;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.StoredFile;
import dev.cairn.format.Passage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Ranks symbols by how many other files use them and, for less, by how many they use. A type has its members' edges. */
final class CentralSymbols {
    record Scored(Chunk chunk, double score) {
        static final Comparator<Scored> BEST_FIRST = Comparator.comparingDouble(each -> -each.score());
    }

    /** Names that frameworks prescribe, or that many modules have. */
    private static final Pattern SAYS_LITTLE =
            Pattern.compile("Extensions|\\w+Props|GET|POST|PUT|PATCH|DELETE|main|New|handler");

    private static final Pattern ACCESSOR = Pattern.compile(
            "(?:[gs]et|[GS]et|is|Is|has)(?:[A-Z_].*)?|__\\w+__|toString|equals|hashCode|String|Error|new");
    private static final int LONGEST_ACCESSOR = 6;
    private static final int FILES_READ = 30;
    private static final double PER_FILE_USED = 0.3;
    private static final double PER_USER_IN_FILE = 0.1;

    /** Size counts a little, so that a helper of three lines does not come before what it helps. */
    private static final double FULL_SIZE_LINES = 40;

    private final CatalogReader catalog;
    private final FileLinks links;
    private final Map<Integer, List<Scored>> byFile = new HashMap<>();

    CentralSymbols(CatalogReader catalog, FileLinks links) {
        this.catalog = catalog;
        this.links = links;
    }

    /** The best of some files: no name twice, and one method of a type at most. */
    List<Chunk> of(List<StoredFile> files, int limit) {
        Set<String> names = new HashSet<>();
        return likeliest(files.stream().filter(MappedFiles::isWritten).toList(), FILES_READ).stream()
                .flatMap(file -> in(file).stream())
                .sorted(Scored.BEST_FIRST)
                .map(Scored::chunk)
                .filter(chunk -> names.add(
                        chunk.passage().kind().equals("method")
                                ? chunk.passage().qualifier()
                                : chunk.passage().symbol()))
                .limit(limit)
                .toList();
    }

    /** The files with most links, so that a large module costs no more than a small one. */
    List<StoredFile> likeliest(List<StoredFile> files, int limit) {
        return files.stream()
                .sorted(Comparator.comparingDouble(file -> -links.usersOf(file) - PER_FILE_USED * links.usedBy(file)))
                .limit(limit)
                .toList();
    }

    List<Scored> in(StoredFile file) {
        return byFile.computeIfAbsent(file.id(), this::score);
    }

    private List<Scored> score(int file) {
        List<Chunk> chunks = catalog.chunks(file);
        SetMultimap<Long, Integer> users = HashMultimap.create();
        SetMultimap<Long, Integer> used = HashMultimap.create();
        SetMultimap<Long, Long> neighbours = HashMultimap.create();
        for (Edge edge : catalog.edgesTo(ChunkIds.first(file), ChunkIds.last(file))) {
            if (links.counts(edge)) {
                users.put(edge.to(), ChunkIds.fileOf(edge.from()));
            } else if (ChunkIds.fileOf(edge.from()) == file && FileLinks.kindOf(edge) != null) {
                neighbours.put(edge.to(), edge.from());
            }
        }
        for (Edge edge : catalog.edgesFrom(ChunkIds.first(file), ChunkIds.last(file))) {
            if (links.counts(edge)) {
                used.put(edge.from(), ChunkIds.fileOf(edge.to()));
            }
        }
        for (Chunk member : Lists.reverse(chunks)) {
            if (member.passage().parent() >= 0 && member.passage().parent() != member.ordinal()) {
                long owner = chunks.get(member.passage().parent()).id();
                users.putAll(owner, users.get(member.id()));
                used.putAll(owner, used.get(member.id()));
            }
        }
        List<Scored> scored = new ArrayList<>();
        for (Chunk chunk : chunks) {
            Passage passage = chunk.passage();
            double size = Math.min(1, (passage.extentEndLine() - passage.nameLine() + 1) / FULL_SIZE_LINES);
            double edges = users.get(chunk.id()).size()
                    + PER_FILE_USED * used.get(chunk.id()).size()
                    + PER_USER_IN_FILE * neighbours.get(chunk.id()).size();
            double weight = weightOf(
                    passage,
                    chunks,
                    users.containsKey(chunk.id())
                            || PER_USER_IN_FILE * neighbours.get(chunk.id()).size() >= 1);
            if (weight > 0) {
                scored.add(new Scored(chunk, weight * (edges + 0.1) * (1 + size)));
            }
        }
        return scored;
    }

    /** 0 for what is never central. */
    private static double weightOf(Passage passage, List<Chunk> chunks, boolean isUsed) {
        if (passage.contract() == null || passage.symbol().equals("default")) {
            return 0;
        }
        boolean isTop = passage.parent() < 0
                || chunks.get(passage.parent()).passage().kind().equals("module");
        double weight = switch (passage.kind()) {
            case "method" -> isUsed && !isAccessor(passage) ? 0.35 : 0;
            case "function" -> isTop ? 0.8 : 0;
            case "constant", "variable" -> isTop && isUsed ? 0.5 : 0;
            case "class", "struct", "trait" -> isTop ? 1 : 0;
            case "interface", "enum", "type" -> isTop && isUsed ? 0.8 : 0;
            case "module" -> isUsed ? 0.3 : 0;
            default -> 0;
        };
        return SAYS_LITTLE.matcher(passage.symbol()).matches() ? weight / 5 : weight;
    }

    private static boolean isAccessor(Passage method) {
        int lines = method.extentEndLine() - method.nameLine() + 1;
        Contract contract = Objects.requireNonNull(method.contract());
        boolean onlyReturns =
                contract.parameters().isEmpty() && !contract.signature().contains("void ");
        return (lines <= 3 && onlyReturns)
                || (lines <= LONGEST_ACCESSOR && ACCESSOR.matcher(method.name()).matches());
    }
}
