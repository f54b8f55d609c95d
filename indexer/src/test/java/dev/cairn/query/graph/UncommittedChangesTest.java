package dev.cairn.query.graph;

import static dev.cairn.api.GraphRequest.Relation.IMPACT;
import static dev.cairn.query.graph.GraphFixture.edges;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.GraphResult;
import dev.cairn.api.Place;
import dev.cairn.core.WriteGate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UncommittedChangesTest {
    @TempDir
    Path temporary;

    private GraphFixture folder;

    @BeforeEach
    void commit() throws Exception {
        folder = new GraphFixture(temporary, WriteGate.OPEN);
        ShopFixture.fill(folder);
        git("init", "-q");
        git("add", ".");
        git("commit", "-qm", "First");
    }

    @AfterEach
    void close() {
        folder.close();
    }

    @Test
    void aCleanTreeAffectsNothing() {
        assertThat(impact().targets()).isEmpty();
    }

    @Test
    void startsFromTheSymbolsThatStagedUnstagedAndUntrackedChangesTouch() throws Exception {
        folder.put("src/shop/Log.java", ShopFixture.LOG.replace("level = LEVEL", "level = 2"));
        git("add", ".");
        folder.put("src/shop/DiskStore.java", ShopFixture.DISK_STORE.replace("        super.save(item);\n", ""));
        folder.put("src/shop/Nova é.java", "class Nova {}\n");

        GraphResult result = impact();

        assertThat(result.targets())
                .extracting(GraphFixture::name)
                .containsExactlyInAnyOrder("Log.write", "DiskStore.save", "src/shop/Nova é.java");
        assertThat(edges(result)).contains("Main.direct calls DiskStore.save");
        assertThat(result.tests()).extracting(Place::symbol).containsExactly("CartTest.adds");
    }

    @Test
    void aTemplateThatNamesAnEditedSymbolIsMentioned() throws Exception {
        folder.put("log.jinja", "{{ log.write(line) }}\n");
        git("add", ".");
        git("commit", "-qm", "Second");
        folder.put("src/shop/Log.java", ShopFixture.LOG.replace("level = LEVEL", "level = 2"));

        assertThat(impact().mentions()).extracting(GraphResult.Mention::path).containsExactly("log.jinja");
    }

    @Test
    void whatStillNamesARenamedMethodIsAffected() throws IOException {
        folder.put("src/shop/Log.java", ShopFixture.LOG.replace("void write(", "void print("));

        assertThat(edges(impact())).startsWith("DiskStore.save uses Log.write NAME_ONLY");
    }

    @Test
    void whatStillNamesADeletedFileIsAffected() throws IOException {
        folder.delete("src/shop/Log.java");

        GraphResult result = impact();

        assertThat(result.edges().get(0).from().symbol()).isEqualTo("DiskStore.save");
        assertThat(result.edges().get(0).to().kind()).isEqualTo(GraphQueries.DELETED);
        assertThat(result.tests()).extracting(Place::symbol).containsExactly("CartTest.adds");
    }

    @Test
    void runsNoProgramOfTheRepositorysAndWritesNothing() throws Exception {
        Path marker = temporary.resolve("ran");
        Path program = Files.writeString(
                folder.root.resolve(".git/hooks/post-index-change"), "#!/bin/sh\ntouch '%s'\ncat\n".formatted(marker));
        Files.setPosixFilePermissions(program, PosixFilePermissions.fromString("rwx------"));
        for (String key : List.of(
                "filter.own.clean", "filter.own.process", "core.fsmonitor", "diff.external", "diff.own.textconv")) {
            git("config", key, program.toString());
        }
        git("config", "filter.own.required", "true");
        Files.writeString(folder.root.resolve(".gitattributes"), "* filter=own diff=own\n");
        folder.put("src/shop/Log.java", ShopFixture.LOG.replace("level = LEVEL", "level = 2"));
        Files.setLastModifiedTime(folder.root.resolve("src/shop/Cart.java"), FileTime.fromMillis(1_000));
        Map<Path, Long> before = modificationTimes();

        assertThat(impact().targets()).extracting(Place::symbol).containsExactly("Log.write");
        assertThat(marker).doesNotExist();
        assertThat(modificationTimes()).isEqualTo(before);
    }

    @Test
    void beforeTheFirstCommitEverythingIsNew() throws Exception {
        git("checkout", "-q", "--orphan", "fresh");

        assertThat(impact().targets()).hasSize(7);
    }

    @Test
    void outsideARepositoryItAsksForATarget() throws IOException {
        Files.move(folder.root.resolve(".git"), temporary.resolve("moved"));

        assertThatThrownBy(this::impact).hasMessageContainingAll("not a git repository", "`target`");
    }

    private GraphResult impact() {
        return folder.expand(null, IMPACT);
    }

    private Map<Path, Long> modificationTimes() throws IOException {
        try (Stream<Path> paths = Files.walk(folder.root)) {
            return paths.collect(
                    Collectors.toMap(path -> path, path -> path.toFile().lastModified()));
        }
    }

    private void git(String... arguments) throws Exception {
        List<String> command =
                new ArrayList<>(List.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.com"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.root.toFile()).inheritIO();
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
        assertThat(builder.start().waitFor()).isZero();
    }
}
