package dev.cairn.query.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.re2j.Pattern;
import dev.cairn.MoreTries;
import dev.cairn.TestEngine;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.core.Lines;
import dev.cairn.model.embed.StandInEmbeddingServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.apache.commons.io.FileUtils;

/** Half of the searches follow an edit at once, and so race with the index of n-grams. */
class ExactSearchPropertyTest {
    private static final int FILES = 40;
    private static final int STEPS = 12;
    private static final int NEEDLES = 24;

    /** The matching lines of each matching file. */
    interface Oracle {
        Map<String, List<Integer>> search(Path root, Map<String, String> texts, String query, boolean regex)
                throws IOException;
    }

    @AddLifecycleHook(MoreTries.class)
    @Property(tries = 2, seed = "20", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void afterAnyHistoryResultsEqualAPlainScan(@ForAll long seed) throws IOException {
        compare(seed, false, ExactSearchPropertyTest::scan);
    }

    static void compare(long seed, boolean sharedSyntax, Oracle oracle) throws IOException {
        Path scratch = Files.createTempDirectory("exact");
        Random random = new Random(seed);
        RandomNeedles needles = new RandomNeedles(random, sharedSyntax);
        Map<String, String> texts = new TreeMap<>();
        int selective = 0;
        try (StandInEmbeddingServer embedder = new StandInEmbeddingServer();
                TestEngine project = new TestEngine(scratch)) {
            IntStream.range(0, FILES)
                    .forEach(i -> texts.put("d%d/%d.txt".formatted(i % 3, i), needles.text(1 + i / 2)));
            // Long enough for a count to stop at its head.
            texts.put("long.txt", needles.text(6_000));
            texts.forEach(project::write);
            project.start(embedder.variables("ollama", "")).settle();
            for (int step = 0; step < STEPS; step++) {
                edit(project, texts, random, needles, "new/%d.txt".formatted(step));
                if (random.nextBoolean()) {
                    project.settle();
                }
                for (int i = 0; i < NEEDLES; i++) {
                    boolean regex = random.nextBoolean();
                    String query = regex ? needles.expression() : needles.literalOf(texts.get(anyPath(texts, random)));
                    Map<String, List<Integer>> expected = oracle.search(project.root, texts, query, regex);
                    check(project, query, regex, expected, random);
                    selective += expected.isEmpty() || expected.size() > FILES / 2 ? 0 : 1;
                }
            }
            project.settle();
            assertThat(project.doctor(false)).isEmpty();
            assertThat(selective).isGreaterThan(STEPS * NEEDLES / 4);
        } finally {
            FileUtils.deleteDirectory(scratch.toFile());
        }
    }

    private static void edit(
            TestEngine project, Map<String, String> texts, Random random, RandomNeedles needles, String newPath)
            throws IOException {
        String path = anyPath(texts, random);
        switch (random.nextInt(6)) {
            case 0 -> {
                project.delete(path);
                texts.remove(path);
            }
            case 1 -> {
                project.move(path, newPath);
                texts.put(newPath, texts.remove(path));
            }
            case 2 -> project.restart();
            default -> {
                String written = random.nextBoolean() ? path : newPath;
                texts.put(written, needles.text(1 + random.nextInt(20)));
                project.write(written, texts.get(written));
            }
        }
    }

    private static void check(
            TestEngine project, String query, boolean regex, Map<String, List<Integer>> expected, Random random) {
        boolean paged = random.nextInt(3) == 0;
        int limit = paged ? 1 + random.nextInt(3) : 1_000;
        int offset = paged ? random.nextInt(expected.size() + 1) : 0;
        SearchResult found = project.search(new SearchRequest(
                query,
                null,
                limit,
                offset,
                null,
                List.of(),
                SearchRequest.Tests.INCLUDE,
                null,
                null,
                0,
                !regex,
                regex));
        assertThat(found.total()).as(query).isEqualTo(expected.size());
        assertThat(found.results().stream().map(hit -> Map.entry(hit.path(), hit.lines())))
                .as(query)
                .isEqualTo(
                        expected.entrySet().stream().skip(offset).limit(limit).toList());
    }

    private static String anyPath(Map<String, String> texts, Random random) {
        return List.copyOf(texts.keySet()).get(random.nextInt(texts.size()));
    }

    static Map<String, List<Integer>> scan(Path root, Map<String, String> texts, String query, boolean regex) {
        Map<String, List<Integer>> found = new TreeMap<>();
        Pattern pattern = Pattern.compile(regex ? query : "");
        texts.forEach((path, text) -> {
            Lines lines = new Lines(text);
            TreeSet<Integer> numbers = new TreeSet<>();
            if (regex) {
                IntStream.rangeClosed(1, lines.count())
                        .filter(line -> pattern.matcher(lines.line(line)).find())
                        .forEach(numbers::add);
            } else {
                for (int at = text.indexOf(query); at >= 0; at = text.indexOf(query, at + query.length())) {
                    numbers.add(lines.lineAt(at));
                }
            }
            if (!numbers.isEmpty()) {
                found.put(path, new ArrayList<>(numbers));
            }
        });
        return found;
    }
}
