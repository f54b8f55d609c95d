package dev.cairn.query.history;

import static dev.cairn.query.history.Repo.TAX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.Commit;
import dev.cairn.api.Place;
import dev.cairn.api.ReadRequest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(SharedEngine.class)
class HistoryPrivacyTest {
    private static final String SECRET = "Zq8vLr2Tx9Kw4Hn7";

    private TestEngine engine;
    private Repo repo;

    @BeforeEach
    void init(TestEngine shared) {
        engine = shared;
        repo = Repo.in(engine);
        repo.commit("Add prices", "prices.py", TAX);
    }

    @Test
    void messagesAndOldTextAreMaskedAndNoGuessCanBeTested() throws IOException {
        String hash = repo.commit(
                "Connect to the ledger\n\nFor now, password = \"%s\"".formatted(SECRET),
                "ledger.py",
                "password = \"%s\"\n".formatted(SECRET),
                "deploy.yaml",
                "kind: Secret\napiVersion: v1\nstringData:\n  ledger: none\n",
                "id_rsa",
                SECRET + "\n");
        repo.commit(
                "Fill it in",
                "deploy.yaml",
                "kind: Secret\napiVersion: v1\nstringData:\n  ledger: %s\n".formatted(SECRET));
        engine.delete("ledger.py").delete("deploy.yaml").delete("id_rsa");
        repo.commit("Drop the ledger");

        assertThat(repo.ranked("ledger").toString()).contains("[masked]").doesNotContain(SECRET);
        assertThat(repo.exact("password =").toString()).contains("[masked]").doesNotContain(SECRET);
        assertThat(repo.history(null).toString()).doesNotContain(SECRET);
        assertThat(engine.read(ReadRequest.ofId(hash)).text())
                .contains("+password = ")
                .doesNotContain(SECRET);
        assertThat(repo.exact(SECRET)).isEmpty();
        assertThat(repo.exact("password = \"Zq")).isEmpty();
        assertThat(repo.matching("Zq8")).isEmpty();
        for (String guess : List.of("password = \"(%s|\\[masked)", "ledger: (%s|\\[masked)")) {
            assertThat(repo.matching(guess.formatted("Zq"))).isEqualTo(repo.matching(guess.formatted("Ab")));
        }
        assertThatThrownBy(() -> repo.review("HEAD^{/" + SECRET + "}")).hasMessageContaining("searches messages");
        try (Stream<Path> files = Files.walk(engine.stores())) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).doesNotContainIgnoringCase(SECRET);
            }
        }
    }

    @Test
    void aFileThatARuleExcludesStaysOutAlsoUnderItsEarlierName() throws IOException {
        String alone = repo.commit("List the salaries", "salaries.md", "Ada earns plenty.\n");
        engine.move("salaries.md", "private/pay.md");
        repo.commit("Move it");
        String mixed = repo.commit(
                "Keep three decimals", "prices.py", TAX.replace("2)", "3)"), "private/pay.md", "Ada earns more.\n");
        assertThat(repo.exact("Ada earns")).hasSize(1);

        engine.write(".cairnignore", "private/\n");

        assertThat(repo.exact("Ada earns")).isEmpty();
        assertThat(repo.matching("Ada")).isEmpty();
        assertThat(repo.ranked("salaries pay").toString()).doesNotContain("salaries", "pay.md");
        assertThat(repo.history("tax").result().history().changedWith()).isEmpty();
        assertThat(repo.subjectsOf(null)).containsExactly("Keep three decimals", "Add prices");
        assertThat(engine.read(ReadRequest.ofId(mixed)).text())
                .contains("prices.py")
                .doesNotContain("pay.md", "Ada");
        assertThatThrownBy(() -> engine.read(ReadRequest.ofId(alone))).hasMessageNotContaining("salaries");
        assertThat(repo.review(alone).result().toString()).doesNotContain("pay.md", "Ada");
    }

    @Test
    void aSubFolderShowsNothingOfTheRestOfItsRepository() {
        repo.commit("Add a fee", "lib/fee.py", "def fee():\n    return 1\n", "prices.py", TAX.replace("2)", "3)"));
        try (TestEngine front = engine.frontOn(engine.root.resolve("lib"))) {
            Repo lib = new Repo(front);

            assertThat(lib.ranked("prices fee"))
                    .extracting(Commit::subject, Commit::files)
                    .containsExactly(tuple("Add a fee", List.of("fee.py")));
            assertThat(lib.exact("owed")).isEmpty();
            assertThat(lib.subjectsOf("fee")).containsExactly("Add a fee");
            assertThat(lib.history("fee").result().history().changedWith()).isEmpty();
        }
    }

    @Test
    void runsNoProgramOfTheRepositorysAndWritesNothingThere(@TempDir Path scratch) throws IOException {
        String hash = repo.commit(
                "Keep three decimals",
                "prices.py",
                TAX.replace("2)", "3)"),
                ".gitattributes",
                "* filter=own diff=own\n");
        Path marker = scratch.resolve("ran");
        Path program = Files.writeString(scratch.resolve("program"), "#!/bin/sh\ntouch '%s'\ncat\n".formatted(marker));
        Files.setPosixFilePermissions(program, PosixFilePermissions.fromString("rwx------"));
        for (String key : List.of(
                "filter.own.clean",
                "filter.own.smudge",
                "core.fsmonitor",
                "core.pager",
                "diff.external",
                "diff.own.textconv",
                "diff.own.command",
                "gpg.program")) {
            engine.git("config", key, program.toString());
        }
        Map.of(
                        "log.showSignature",
                        "true",
                        "color.ui",
                        "always",
                        "diff.noprefix",
                        "true",
                        "format.pretty",
                        "oneline",
                        "log.decorate",
                        "full")
                .forEach((key, value) -> engine.git("config", key, value));
        Map<Path, Long> before = modificationTimes();

        assertThat(repo.subjectsOf("tax")).containsExactly("Keep three decimals", "Add prices");
        assertThat(repo.subjectsOf("prices.py")).hasSize(2);
        assertThat(repo.exact("owed, 3")).hasSize(1);
        assertThat(repo.matching("owed, 3")).hasSize(1);
        assertThat(engine.read(ReadRequest.ofId(hash)).text()).contains("owed, 3");
        assertThat(repo.review("HEAD~1").result().targets())
                .extracting(Place::symbol)
                .contains("tax");

        assertThat(marker).doesNotExist();
        assertThat(modificationTimes()).isEqualTo(before);
    }

    private Map<Path, Long> modificationTimes() throws IOException {
        try (Stream<Path> paths = Files.walk(engine.root.resolve(".git"))) {
            return paths.collect(
                    Collectors.toMap(path -> path, path -> path.toFile().lastModified()));
        }
    }
}
