import dev.cairn.api.Cancellation;
import dev.cairn.api.Mode;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.FileContent;
import dev.cairn.catalog.FileFingerprint;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.config.Limits;
import dev.cairn.format.code.CodeFormat;
import dev.cairn.model.embed.Embedder;
import dev.cairn.model.embed.Embedders;
import dev.cairn.model.embed.UnitVectors;
import dev.cairn.projection.vectors.EmbeddedText;
import dev.cairn.projection.vectors.FolderVectors;
import dev.cairn.projection.vectors.Neighbour;
import dev.cairn.projection.vectors.VectorCache;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Measures the vector store on a folder of source code: speed of embedding, recall against exact search, time of a
 * query, and what edits do to time and size. Run it through bench/vectors.sh.
 *
 * <p>Arguments: a scratch folder, the source folder, the number of edits, and the number of copies of the source. Only
 * the first copy gets the model's own vectors; the others, and edited texts, get blends of two real ones.
 */
public final class VectorBench {
    private static final int ASKED = 200;
    private static final int JUDGED = 10;
    private static final List<String> ACTIONS = List.of(
            "where do we parse", "how to compare two", "safely close a", "remove expired", "what limits the size of");
    private static final List<String> THINGS = List.of(
            "network address",
            "file path",
            "cached entry",
            "range of numbers",
            "background task",
            "unicode text",
            "graph node",
            "sorted collection",
            "checksum",
            "time-out");

    private final Random random = new Random(1);
    private final Catalog catalog;
    private final CodeFormat format;
    private final Recorder model;
    private final FolderVectors vectors;
    /** A second table, which is left as it was built, so that the two can be timed turn by turn. */
    private final FolderVectors unedited;

    private VectorBench(DataDirectory data, Path stores, Recorder model, VectorCache cache) {
        this.catalog = new Catalog(stores, WriteGate.OPEN);
        this.format = new CodeFormat(data, Limits.DEFAULTS);
        this.model = model;
        int threads = Runtime.getRuntime().availableProcessors();
        this.vectors = new FolderVectors(stores, catalog, model, cache, threads, WriteGate.OPEN);
        this.unedited = new FolderVectors(stores.resolve("unedited"), catalog, model, cache, threads, WriteGate.OPEN);
    }

    public static void main(String[] arguments) throws Exception {
        Path scratch = Path.of(arguments[0]);
        DataDirectory data = DataDirectory.at(scratch.resolve("home"));
        FileUtils.deleteDirectory(data.home().toFile());
        try (Embedders embedders = new Embedders(data, ConfigFile.of(data));
                VectorCache cache = new VectorCache(data, WriteGate.OPEN)) {
            Recorder model = new Recorder(embedders.acquire(System.getenv()), scratch.resolve("model-vectors"));
            VectorBench bench = new VectorBench(data, Files.createDirectories(data.indexes()), model, cache);
            bench.run(Path.of(arguments[1]), Integer.parseInt(arguments[2]), Integer.parseInt(arguments[3]));
        }
    }

    private void run(Path source, int edits, int copies) throws IOException {
        Map<String, FileContent> contents = parse(source);
        put(contents, "");
        double seconds = catchUp(vectors);
        System.out.printf(
                "%d texts in %.1f s, %d of them through the model%n", vectors.embedded(), seconds, model.fresh);
        model.saveAndBlendFromNowOn();
        if (copies > 1) {
            for (int copy = 1; copy < copies; copy++) {
                put(contents, "Copy" + (char) ('a' + copy % 26) + (char) ('a' + copy / 26));
            }
            System.out.printf("%d copies in %.1f s; %s%n", copies, catchUp(vectors), peakMemory());
        }
        List<float[]> queries = ACTIONS.stream()
                .flatMap(action -> THINGS.stream().map(thing -> model.embedQuery(action + " " + thing)))
                .toList();
        List<StoredFile> files = catalog.query(reader -> reader.indexedFiles());
        medianMillis(queries, null);
        double freshMillis = medianMillis(queries, null);
        System.out.printf("fresh: %.1f ms a query, %.1f MB, %s%n", freshMillis, tableBytes() / 1e6, recall(queries));
        for (int every : new int[] {2, 50}) {
            Set<Integer> some = IntStream.range(0, files.size())
                    .filter(i -> i % every == 0)
                    .mapToObj(i -> files.get(i).id())
                    .collect(Collectors.toSet());
            System.out.printf("within %d files: %.1f ms%n", some.size(), medianMillis(queries, some));
        }
        if (edits > 0) {
            measureEdits(edits, files, queries);
        }
        System.out.println(peakMemory());
    }

    private void measureEdits(int edits, List<StoredFile> files, List<float[]> queries) throws IOException {
        catchUp(unedited);
        long freshBytes = tableBytes();
        for (int done = 0; done < edits; ) {
            int round = Math.min(edits - done, Math.max(1, edits / 8));
            double spent = 0;
            for (int i = 0; i < round; i++) {
                edit(files.get(random.nextInt(files.size())), done++);
                spent += catchUp(vectors);
            }
            System.out.printf(
                    "after %d edits (%.0f ms each): %.2f times the time, %.2f times the size%n",
                    done, spent * 1000 / round, slowdown(queries), 1.0 * tableBytes() / freshBytes);
        }
        System.out.println(recall(queries));
    }

    private Map<String, FileContent> parse(Path source) throws IOException {
        Map<String, FileContent> contents = new TreeMap<>();
        try (Stream<Path> walk = Files.walk(source)) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                String path = source.relativize(file).toString();
                if (format.reads(path)) {
                    contents.put(path, parse(path, Texts.decode(Files.readAllBytes(file))));
                }
            }
        }
        return contents;
    }

    private FileContent parse(String path, String text) {
        Lines lines = new Lines(text);
        return new FileContent(path, lines, format.extract(path, lines), false);
    }

    /** The suffix goes into each file's name, which is part of every text that is embedded. */
    private void put(Map<String, FileContent> contents, String suffix) {
        catalog.write(writer -> contents.forEach((path, content) -> {
            String name = path.replaceFirst("\\.\\w+$", suffix + "$0");
            writer.put(new FileFingerprint(name, "", 0, 0, Mode.SIGNATURE), content, null);
        }));
    }

    /** Renames a symbol throughout its file. */
    private void edit(StoredFile file, int number) {
        List<Chunk> chunks = catalog.query(reader -> reader.chunks(file.id()));
        String name = chunks.get(random.nextInt(chunks.size())).passage().name();
        String text = catalog.query(reader -> reader.text(file.id()));
        String edited = name.isEmpty() ? "// " + number + "\n" + text : text.replace(name, name + number);
        put(Map.of(file.path(), parse(file.path(), edited)), "");
    }

    private static double catchUp(FolderVectors vectors) {
        long started = System.nanoTime();
        while (vectors.hasWork()) {
            vectors.step(new Cancellation());
        }
        return (System.nanoTime() - started) / 1e9;
    }

    private double medianMillis(List<float[]> queries, Set<Integer> files) {
        return median(queries.stream().mapToDouble(query -> millis(vectors, query, files)));
    }

    private double slowdown(List<float[]> queries) {
        return median(
                queries.stream().mapToDouble(query -> millis(vectors, query, null) / millis(unedited, query, null)));
    }

    private static double millis(FolderVectors table, float[] query, Set<Integer> files) {
        long started = System.nanoTime();
        table.nearest(query, ASKED, files);
        return (System.nanoTime() - started) / 1e6;
    }

    private static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted[sorted.length / 2];
    }

    /** The share of the store's first ten that are among the true first ten, by the model's unrounded vectors. */
    private String recall(List<float[]> queries) {
        Map<Long, Long> texts = textHashes();
        List<PriorityQueue<Double>> best = new ArrayList<>();
        queries.forEach(query -> best.add(new PriorityQueue<>()));
        for (long text : texts.values()) {
            float[] vector = model.vectorOf(text);
            for (int q = 0; q < queries.size(); q++) {
                double cosine = UnitVectors.dot(queries.get(q), vector);
                if (best.get(q).size() < JUDGED || cosine > best.get(q).peek()) {
                    best.get(q).add(cosine);
                }
                if (best.get(q).size() > JUDGED) {
                    best.get(q).poll();
                }
            }
        }
        int right = 0;
        for (int q = 0; q < queries.size(); q++) {
            for (Neighbour hit : vectors.nearest(queries.get(q), ASKED, null).subList(0, JUDGED)) {
                double cosine = UnitVectors.dot(queries.get(q), model.vectorOf(texts.get(hit.chunkId())));
                right += cosine >= best.get(q).peek() ? 1 : 0;
            }
        }
        return "recall at %d is %.3f on %d rows"
                .formatted(JUDGED, 1.0 * right / (JUDGED * queries.size()), texts.size());
    }

    private Map<Long, Long> textHashes() {
        Map<Long, Long> hashes = new HashMap<>();
        try (var reader = catalog.read()) {
            for (StoredFile file : reader.indexedFiles()) {
                List<Chunk> chunks = reader.chunks(file.id());
                List<String> texts = EmbeddedText.ofAll(file, chunks, new Lines(reader.text(file.id())), model);
                for (int i = 0; i < chunks.size(); i++) {
                    if (!texts.get(i).isBlank()) {
                        hashes.put(chunks.get(i).id(), Hashes.key(texts.get(i)));
                    }
                }
            }
        }
        return hashes;
    }

    private long tableBytes() {
        return FileUtils.sizeOf(vectors.tableDirectory().toFile());
    }

    private static String peakMemory() throws IOException {
        Path status = Path.of("/proc/self/status");
        return Files.exists(status)
                ? Files.readAllLines(status).stream()
                        .filter(line -> line.startsWith("VmHWM"))
                        .map(line -> "peak memory %d MB".formatted(Long.parseLong(line.replaceAll("\\D", "")) / 1000))
                        .collect(Collectors.joining())
                : "peak memory unknown";
    }

    /** Keeps the model's own vectors for the exact search, and for later runs in the same scratch folder. */
    private static final class Recorder implements Embedder {
        private final Embedder real;
        private final Path file;
        private final HashMap<Long, float[]> known = new HashMap<>();
        private List<float[]> ingredients = List.of();
        private int fresh;

        @SuppressWarnings("unchecked")
        Recorder(Embedder real, Path file) throws IOException, ClassNotFoundException {
            this.real = real;
            this.file = Path.of(file + "-" + Hashes.key(real.modelId()));
            if (Files.exists(this.file)) {
                try (var in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(this.file)))) {
                    known.putAll((Map<Long, float[]>) in.readObject());
                }
            }
        }

        void saveAndBlendFromNowOn() throws IOException {
            try (var out = new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
                out.writeObject(known);
            }
            ingredients = List.copyOf(known.values());
        }

        float[] vectorOf(long text) {
            if (known.containsKey(text)) {
                return known.get(text);
            }
            Random draw = new Random(text);
            float[] blend = ingredients.get(draw.nextInt(ingredients.size())).clone();
            float[] other = ingredients.get(draw.nextInt(ingredients.size()));
            for (int i = 0; i < blend.length; i++) {
                blend[i] += other[i] / 2;
            }
            return UnitVectors.normalize(blend);
        }

        @Override
        public List<Outcome> embedPassages(List<String> texts, int threads, Cancellation cancellation) {
            if (ingredients.isEmpty()) {
                List<String> unknown = texts.stream()
                        .filter(text -> !known.containsKey(Hashes.key(text)))
                        .toList();
                List<Outcome> made = real.embedPassages(unknown, threads, cancellation);
                for (int i = 0; i < unknown.size(); i++) {
                    known.put(Hashes.key(unknown.get(i)), made.get(i).vector());
                }
                fresh += unknown.size();
            }
            return texts.stream()
                    .map(text -> Outcome.of(vectorOf(Hashes.key(text))))
                    .toList();
        }

        @Override
        public float[] embedQuery(String text) {
            return real.embedQuery(text);
        }

        @Override
        public String modelId() {
            return real.modelId();
        }

        @Override
        public boolean isRemote() {
            return real.isRemote();
        }

        @Override
        public boolean readsCode() {
            return real.readsCode();
        }

        @Override
        public void warmUp() {}

        @Override
        public void close() {}
    }
}
