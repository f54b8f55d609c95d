package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.MoreTries;
import dev.cairn.TestEngine;
import dev.cairn.api.FolderState;
import dev.cairn.core.RelativePaths;
import dev.cairn.model.embed.StandInEmbeddingServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.apache.commons.io.FileUtils;

class CleanRebuildPropertyTest {
    private static final int STEPS = 60;
    private static final int STEPS_PER_COMPARISON = 10;
    private static final Pattern WORD = Pattern.compile("zq[bcdfg]+k");

    @Provide
    Arbitrary<Long> histories() {
        return Arbitraries.randomValue(Random::nextLong);
    }

    @AddLifecycleHook(MoreTries.class)
    @Property(tries = 3, seed = "4", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void afterAnyHistoryTheIndexEqualsACleanRebuild(@ForAll("histories") long seed) throws IOException {
        Path scratch = Files.createTempDirectory("history");
        try (StandInEmbeddingServer embedder = new StandInEmbeddingServer();
                TestEngine project = new TestEngine(scratch)) {
            History history = new History(new Random(seed), project);
            project.start(embedder.variables("ollama", ""));
            for (int step = 1; step <= STEPS; step++) {
                history.step();
                if (step % STEPS_PER_COMPARISON == 0) {
                    history.check();
                }
            }
            assertThat(project.settle().state()).isEqualTo(FolderState.COMPLETE);
            assertThat(project.doctor(false)).isEmpty();
        } finally {
            FileUtils.deleteDirectory(scratch.toFile());
        }
    }

    @AddLifecycleHook(MoreTries.class)
    @Property(tries = 2, seed = "4", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void soDoTheRoutesAndEdgesOfFrameworks(@ForAll("histories") long seed) throws IOException {
        Path scratch = Files.createTempDirectory("history");
        Random random = new Random(seed);
        StringBuilder seen = new StringBuilder();
        try (StandInEmbeddingServer embedder = new StandInEmbeddingServer();
                TestEngine project = new TestEngine(scratch)) {
            RandomApplication.PATHS.forEach(path -> project.write(path, RandomApplication.text(random, path)));
            project.start(embedder.variables("ollama", ""));
            for (int step = 1; step <= STEPS; step++) {
                String path = RandomSources.pick(random, RandomApplication.PATHS);
                String moved = path.replace("/", "/old/");
                int draw = Files.exists(project.root.resolve(path)) ? random.nextInt(12) : 2;
                if (Files.exists(project.root.resolve(moved))) {
                    project.move(moved, path);
                } else if (draw == 0) {
                    project.delete(path);
                } else if (draw == 1) {
                    project.move(path, moved);
                } else {
                    project.write(path, RandomApplication.text(random, path));
                }
                if (random.nextInt(3) > 0) {
                    project.awaitEdges();
                }
                if (step % 5 == 0) {
                    IndexContents.assertClean(project);
                    IndexContents.of(project).forEach(seen::append);
                }
            }
            assertThat(seen).contains("REQUESTS RESOLVED", "DELIVERS RESOLVED", "INJECTS RESOLVED", "ROUTE", "MOUNT");
        } finally {
            FileUtils.deleteDirectory(scratch.toFile());
        }
    }

    /** Random changes of a folder in three of the languages. */
    private static final class History {
        private final Random random;
        private final TestEngine project;
        private final List<String> extensions = new ArrayList<>(RandomSources.EXTENSIONS);
        private final List<String> told = new ArrayList<>();

        History(Random random, TestEngine project) {
            this.random = random;
            this.project = project;
            Collections.shuffle(extensions, random);
            extensions.subList(3, extensions.size()).clear();
            project.write("go.mod", "module example.test/shop\n");
            IntStream.range(0, 16).forEach(i -> write());
        }

        void step() throws IOException {
            int draw = random.nextInt(100);
            if (draw < 6) {
                project.close();
                told.add("stop");
                edit();
                edit();
                project.start();
                told.add("start");
            } else {
                edit();
            }
            if (draw % 3 == 0) {
                project.awaitEdges();
            } else if (draw % 3 == 1) {
                project.grep("(");
            }
        }

        void check() throws IOException {
            try {
                IndexContents.assertClean(project);
                for (String path : project.grep("zq")) {
                    Matcher word = WORD.matcher(Files.readString(project.root.resolve(path)));
                    assertThat(word.find()).isTrue();
                    assertThat(project.search(word.group()).results())
                            .as("the words of %s", path)
                            .anyMatch(hit ->
                                    hit.path().equals(path) && hit.matched().contains("words"));
                }
                told.clear();
            } catch (AssertionError e) {
                throw new AssertionError(e.getMessage() + "\nafter " + String.join("\n", told), e);
            }
        }

        private void edit() throws IOException {
            String path = path();
            int draw = random.nextInt(100);
            if (draw < 20 || !Files.exists(project.root.resolve(path))) {
                write();
            } else if (draw < 65) {
                save(path, RandomSources.tweak(random, Files.readString(project.root.resolve(path))));
            } else if (draw < 80) {
                move(path, random.nextInt(5) == 0 ? path() : RandomSources.path(random, RelativePaths.extension(path)));
            } else if (draw < 90) {
                told.add("delete " + path);
                project.delete(path);
            } else if (draw < 95) {
                save(".gitignore", random.nextBoolean() ? RelativePaths.name(path) : "");
            } else {
                move("app", "swap");
                move("lib", "app");
                move("swap", "lib");
            }
        }

        private void write() {
            String path = path();
            String word = random.ints(10, 0, 5)
                    .mapToObj(i -> "bcdfg".substring(i, i + 1))
                    .collect(Collectors.joining());
            save(path, RandomSources.text(random, path, "zq" + word + "k"));
        }

        private void save(String path, String text) {
            told.add("write " + path + ": " + text.replace("\n", "\\n"));
            project.write(path, text);
        }

        private void move(String from, String to) throws IOException {
            if (Files.exists(project.root.resolve(from))) {
                told.add("move " + from + " to " + to);
                project.move(from, to);
            }
        }

        private String path() {
            return RandomSources.path(random, RandomSources.pick(random, extensions));
        }
    }
}
