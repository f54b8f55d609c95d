package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.MoreTries;
import dev.cairn.TestEngine;
import dev.cairn.api.FolderState;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.StatusResult;
import dev.cairn.core.RelativePaths;
import dev.cairn.model.embed.StandInEmbeddingServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.apache.commons.io.FileUtils;

class SeededWorktreePropertyTest {
    private static final int GENERATIONS = 3;

    @Provide
    Arbitrary<Long> histories() {
        return Arbitraries.randomValue(Random::nextLong);
    }

    /** Each worktree starts from the one before it, half of the time while that one is taking in edits. */
    @AddLifecycleHook(MoreTries.class)
    @Property(tries = 3, seed = "4", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void anIndexThatStartsFromASiblingsEqualsACleanOne(@ForAll("histories") long seed) throws IOException {
        Path scratch = Files.createTempDirectory("worktrees");
        Random random = new Random(seed);
        try (StandInEmbeddingServer embedder = new StandInEmbeddingServer();
                TestEngine main = new TestEngine(scratch)) {
            RandomApplication.PATHS.forEach(path -> main.write(path, RandomApplication.text(random, path)));
            List<String> paths = new ArrayList<>(RandomApplication.PATHS);
            String extension = RandomSources.pick(random, RandomSources.EXTENSIONS);
            for (int i = 0; i < 12; i++) {
                String path = RandomSources.path(random, extension);
                paths.add(path);
                main.write(path, RandomSources.text(random, path, "zq"));
            }
            main.commitAll().start(embedder.variables("ollama", "")).settle();
            TestEngine sibling = main;
            for (int generation = 0; generation < GENERATIONS; generation++) {
                sibling.git("worktree", "add", "-q", "../tree" + generation);
                TestEngine tree = main.frontOn(scratch.resolve("tree" + generation));
                edit(tree, paths, random);
                tree.write("branch.txt", "of tree " + generation).commitAll();
                edit(tree, paths, random);
                edit(sibling, paths, random);
                if (random.nextBoolean()) {
                    sibling.grep("zq");
                    sibling.settle();
                } else {
                    sibling.index(IndexRequest.of(".", 0));
                }
                StatusResult.Run run = tree.start().settle().lastRun();
                assertThat(run.changed()).as("files read, of %s", run.scanned()).isLessThan(run.scanned() - 1);
                check(tree);
                edit(tree, paths, random);
                check(tree);
                check(sibling);
                sibling.session().forget(sibling.root);
                sibling = tree;
            }
        } finally {
            FileUtils.deleteDirectory(scratch.toFile());
        }
    }

    /** The doctor compares the words and the vectors with the catalog. */
    private static void check(TestEngine folder) {
        IndexContents.assertClean(folder);
        assertThat(folder.settle().state()).isEqualTo(FolderState.COMPLETE);
        assertThat(folder.doctor(false)).isEmpty();
    }

    private static void edit(TestEngine folder, List<String> paths, Random random) throws IOException {
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            String path = RandomSources.pick(random, paths);
            int draw = Files.exists(folder.root.resolve(path)) ? random.nextInt(8) : 7;
            if (draw == 0) {
                folder.delete(path);
            } else if (draw == 1) {
                folder.move(path, "old/" + path);
            } else if (draw == 2) {
                folder.write(".cairnignore", RelativePaths.name(path));
            } else if (RandomApplication.PATHS.contains(path)) {
                folder.write(path, RandomApplication.text(random, path));
            } else if (draw < 6) {
                folder.write(path, RandomSources.tweak(random, Files.readString(folder.root.resolve(path))));
            } else {
                folder.write(path, RandomSources.text(random, path, "zq"));
            }
        }
    }
}
