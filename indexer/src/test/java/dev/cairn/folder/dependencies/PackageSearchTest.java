package dev.cairn.folder.dependencies;

import static dev.cairn.folder.dependencies.Shop.citations;
import static dev.cairn.folder.dependencies.Shop.grep;
import static dev.cairn.folder.dependencies.Shop.request;
import static dev.cairn.folder.dependencies.Shop.search;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.Confidence;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.Session;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(SharedEngine.class)
class PackageSearchTest {
    private static final String SALT = "salt@1.2.0/index.js";
    private static final String MILL = "mill@3.0.0/index.js";
    private static final String MANUAL = "mill@3.0.0/docs/use.md";

    @Test
    void aQuestionFindsTheFunctionAndItsIdReadsIt(TestEngine project) {
        Session session = Shop.install(project).start().session();

        SearchResult.Hit best = search(session, request("mix a password with random bytes", null, List.of(), false))
                .result()
                .results()
                .get(0);

        assertThat(best.symbol()).isEqualTo("season");
        assertThat(best.dependency()).isEqualTo("salt@1.2.0");
        assertThat(best.root().resolve(best.path())).isEqualTo(project.root.resolve(Shop.SALT_FILE));
        assertThat(Shop.read(session, best.id()).text()).contains("password + grains()");
    }

    @Test
    void onlyPackagesThatAManifestLeadsToAreSearched(TestEngine project) {
        Reply<SearchResult> reply =
                search(Shop.install(project).start().session(), request("coarse", null, List.of(), true));

        assertThat(citations(reply)).containsExactly(MANUAL, MILL, SALT);
        assertThat(reply.notes()).anyMatch(note -> note.contains("sugar is not installed"));
    }

    @Test
    void pathAndExcludeTakeAPackageByAnyOfItsNames(TestEngine project) {
        Session session = Shop.install(project).start().session();
        Function<String, List<String>> under =
                path -> citations(search(session, request("coarse", path, List.of(), true)));
        Function<String, List<String>> without =
                glob -> citations(search(session, request("coarse", null, List.of(glob), true)));

        for (String mill : List.of(
                "mill", "Mill", "mill/", "mill@3.0.0", "node_modules/mill", project.root + "/node_modules/mill")) {
            assertThat(under.apply(mill)).as(mill).containsExactly(MANUAL, MILL);
            assertThat(without.apply(mill)).as(mill).containsExactly(SALT);
        }
        for (String manual : List.of("mill/docs", "docs/", "*.md", "**/docs/**", MANUAL)) {
            assertThat(under.apply(manual)).as(manual).containsExactly(MANUAL);
            assertThat(without.apply(manual)).as(manual).containsExactly(MILL, SALT);
        }
        assertThat(under.apply(MILL + ":1-3")).containsExactly(MILL);
        assertThat(search(session, request("coarse", "pepper", List.of(), true)).notes())
                .anyMatch(note -> note.contains("`path`") && note.contains("leave no file"));
    }

    @Test
    void regexLanguageAndPagesWorkAsInTheProject(TestEngine project) {
        Session session = Shop.install(project).start().session();
        IntFunction<Reply<SearchResult>> page = offset -> search(
                session,
                new SearchRequest(
                        "co[a-z]+se",
                        null,
                        1,
                        offset,
                        null,
                        List.of(),
                        SearchRequest.Tests.INCLUDE,
                        "js",
                        ContentKind.DEPENDENCY,
                        1,
                        false,
                        true));

        assertThat(page.apply(0).result().total()).isEqualTo(2);
        assertThat(citations(page.apply(0))).containsExactly(MILL);
        assertThat(citations(page.apply(1))).containsExactly(SALT);
    }

    @Test
    void aBrokenExpressionOrGlobIsRefused(TestEngine project) {
        Session session = project.start().session();

        assertThatThrownBy(() -> search(
                        session,
                        new SearchRequest(
                                "(",
                                null,
                                1,
                                0,
                                null,
                                List.of(),
                                SearchRequest.Tests.INCLUDE,
                                null,
                                ContentKind.DEPENDENCY,
                                1,
                                false,
                                true)))
                .hasMessageContaining("regular expression is not valid");
        assertThatThrownBy(() -> search(session, request("a", "*[a", List.of(), true)))
                .hasMessageContaining("glob");
    }

    @Test
    void aProjectWithoutManifestsIsToldSo(TestEngine project) {
        Reply<SearchResult> reply =
                search(project.write("a.py", "x = 1\n").start().session(), request("x", null, List.of(), false));

        assertThat(reply.result().confidence()).isEqualTo(Confidence.NONE);
        assertThat(reply.notes()).anyMatch(note -> note.startsWith("No manifest or lock file names a dependency"));
    }

    @Test
    void secretsAreMaskedAndCredentialsNeverRead(TestEngine project) {
        String secret = "ghp_" + "a1B2c3D4e5F6".repeat(3);
        Session session = Shop.install(project)
                .write("node_modules/salt/client.js", "export const token = '" + secret + "';\n")
                .write("node_modules/salt/.netrc", "machine example.invalid login needle\n")
                .start()
                .session();

        assertThat(grep(session, "const token")).containsExactly("salt@1.2.0/client.js");
        assertThat(grep(session, secret)).isEmpty();
        assertThat(grep(session, "needle")).isEmpty();
        assertThat(Shop.read(session, "salt@1.2.0/client.js").text())
                .contains("[masked]")
                .doesNotContain(secret);
        assertThatThrownBy(() -> Shop.read(session, "salt@1.2.0/.netrc")).hasMessageContaining("credential file");
    }

    @Test
    void anExactSearchNamesTheTextThatItLeavesOut(TestEngine project) {
        Shop.install(project)
                .write("node_modules/salt/all.min.js", "var needle=1;")
                .start();

        assertThat(search(project.session(), request("needle", "salt", List.of(), true))
                        .notes())
                .anyMatch(note -> note.startsWith("Not searched") && note.contains("salt@1.2.0/all.min.js"));
    }

    @Test
    void aBundleWithSomeOrdinaryLinesCountsAsMinified(TestEngine project) {
        String functions = IntStream.range(0, 1_000)
                .mapToObj("function needle%d(){}"::formatted)
                .collect(Collectors.joining());
        Shop.install(project)
                .write("node_modules/salt/cli.js", "// Licence\n".repeat(100) + functions)
                .start();

        Reply<SearchResult> reply = search(project.session(), request("needle", "salt", List.of(), true));

        assertThat(citations(reply)).isEmpty();
        assertThat(reply.notes()).anyMatch(note -> note.contains("minified") && note.contains("salt@1.2.0/cli.js"));
    }

    @Test
    void anotherFoldersPackagesAreNeverFound(TestEngine project, TestEngine other) {
        assertThat(grep(Shop.install(project).start().session(), "grains")).hasSize(1);
        other.write("package.json", "{\"dependencies\": {\"flour\": \"1\"}}")
                .write("node_modules/flour/package.json", Shop.manifest("flour", "1.0.0", ""))
                .write("node_modules/flour/index.js", "export function sift(password) {}\n")
                .start();

        for (String query : List.of("season", "password", "at season (index.js:3:10)\nat grains (salt/index.js:7:1)")) {
            assertThat(search(other.session(), request(query, null, List.of(), false))
                            .result()
                            .results())
                    .as(query)
                    .allMatch(hit -> hit.dependency().equals("flour@1.0.0"));
        }
        assertThat(grep(other.session(), "password")).containsExactly("flour@1.0.0/index.js");
    }

    @ParameterizedTest
    @CsvSource({
        "composer.json, vendor/composer/installed.json, vendor/acme/salt/salt.txt",
        "Cargo.lock, vendor/salt/.cargo-checksum.json, vendor/salt/salt.txt",
        "Gemfile.lock, vendor/bundle/ruby/3.3.0/specifications/salt.gemspec, vendor/bundle/ruby/3.3.0/gems/salt/salt.txt"
    })
    void whatAToolHasVendoredIsInNoOrdinaryResult(String manifest, String record, String file, TestEngine project) {
        project.write(manifest, "")
                .write(record, "")
                .write(file, "needle")
                .write("other/" + file, "needle")
                .commitAll()
                .start();

        assertThat(project.grep("needle")).containsExactly("other/" + file);
    }

    @Test
    void aCommittedVendorFolderIsSearchedOnlyAsADependency(TestEngine project) {
        project.write("go.mod", "module example.invalid/shop\n\nrequire example.invalid/salt v1.2.0\n")
                .write("vendor/modules.txt", "# example.invalid/salt v1.2.0\n## explicit\nexample.invalid/salt\n")
                .write("vendor/example.invalid/salt/salt.go", "package salt\n\nfunc Needle() {}\n")
                .write("web/vendor/copied.js", "function Needle() {}\n")
                .commitAll()
                .start();

        assertThat(project.grep("Needle")).containsExactly("web/vendor/copied.js");
        assertThat(grep(project.session(), "Needle")).containsExactly("example.invalid/salt@v1.2.0/salt.go");

        project.write(".cairnignore", "!/vendor/\n");
        TestEngine.await().until(() -> project.grep("Needle").contains("vendor/example.invalid/salt/salt.go"));
    }
}
