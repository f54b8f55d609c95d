package dev.cairn.query.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.TestEngine;
import dev.cairn.api.Call;
import dev.cairn.api.Confidence;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchRequest.Tests;
import dev.cairn.api.SearchResult;
import dev.cairn.api.SearchResult.Hit;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
    @TempDir
    static Path scratch;

    static TestEngine engine;

    @BeforeAll
    static void index() {
        engine = new TestEngine(scratch)
                .write("src/auth/login.ts", """
                        import { findUser } from '../users/store';

                        /** Checks a password and opens a session. */
                        export function signInWithPassword(name: string, typed: string) {
                          const user = findUser(name);
                          if (!user) throw new Error('No account goes by that name');
                          return user.hash === typed ? 200 : 401;
                        }

                        /** Ends the session of a user who signed in. */
                        export function signOut(name: string) {
                          return name;
                        }
                        """)
                .write(
                        "src/auth/login.test.ts",
                        "import { signInWithPassword } from './login';\ntest('checks a password and opens a session', () => signInWithPassword('a', 'b'));\n")
                .write("src/users/store.ts", "export function findUser(name: string) {\n  return { hash: name };\n}\n")
                .write(
                        "src/users-old/retry.py",
                        "def compute_backoff_delay(attempt):\n    \"\"\"Seconds to sleep before trying again.\"\"\"\n    return 2 ** attempt\n")
                .write("app/[id]/page.tsx", "export const Page = () => <p>session</p>;\n")
                .write("docs/pt.md", "# Guia\n\nA configuração do servidor fica num ficheiro.\n")
                .write("docs/zh.md", "# 指南\n\n系统启动时会自动加载数据库连接配置并且验证用户权限。\n")
                .write("settings.yml", "session:\n  minutes: 30\n")
                .start();
        engine.settle();
    }

    @AfterAll
    static void stop() {
        engine.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            signInWithPassword           | src/auth/login.ts
            WithPassword                 | src/auth/login.ts
            backoff_delay                | src/users-old/retry.py
            computeBackoffDelay          | src/users-old/retry.py
            No account goes by that name | src/auth/login.ts
            401                          | src/auth/login.ts
            store.ts                     | src/users/store.ts
            findUser()                   | src/users/store.ts
            configuracao                 | docs/pt.md
            configuração do servidor     | docs/pt.md
            数据库连接                    | docs/zh.md
            check a password             | src/auth/login.ts
            """)
    void findsTextWithConfidence(String query, String path) {
        SearchResult found = engine.search(query);

        assertThat(found.results().get(0).path()).isEqualTo(path);
        assertThat(found.confidence()).isEqualTo(Confidence.HIGH);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rotate a photograph by ninety degrees", "findPassword", "kubernetes"})
    void doubtsWhatIsNotThere(String query) {
        assertThat(engine.search(query).confidence()).isNotEqualTo(Confidence.HIGH);
    }

    @Test
    void givesAFileOnceWithItsOtherPassagesAndItsNeighbours() {
        SearchResult found = engine.search(new SearchRequest(
                "sign in and open a session", null, 1, 0, null, List.of(), Tests.INCLUDE, null, null, 1, false, false));

        assertThat(found.results())
                .extracting(Hit::symbol, Hit::startLine, Hit::endLine)
                .containsExactly(tuple("signInWithPassword", 3, 8));
        assertThat(found.results().get(0).also())
                .extracting(SearchResult.Also::symbol)
                .contains("signOut");
        assertThat(found.related())
                .extracting(SearchResult.Related::symbol, SearchResult.Related::via)
                .contains(tuple("findUser", "calls"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            src/users         | src/users/store.ts
            src/us            | src/users/store.ts src/users-old/retry.py
            ./docs/           | docs/pt.md docs/zh.md
            *.{py,yml}        | settings.yml src/users-old/retry.py
            src/**/*.test.ts  | src/auth/login.test.ts
            app/[id]          | app/[id]/page.tsx
            src/auth/login.ts | src/auth/login.ts
            """)
    void aPathIsAPrefixOrAGlob(String path, String expected) {
        assertThat(allowed(path, List.of(), Tests.INCLUDE, null, null)).containsExactlyInAnyOrder(expected.split(" "));
    }

    @Test
    void filtersByTestsLanguageKindAndExclusion() {
        assertThat(allowed(null, List.of(), Tests.ONLY, null, null)).containsExactly("src/auth/login.test.ts");
        assertThat(allowed("src/auth", List.of(), Tests.EXCLUDE, null, null)).containsExactly("src/auth/login.ts");
        assertThat(allowed(null, List.of(), Tests.INCLUDE, "Python", null)).containsExactly("src/users-old/retry.py");
        assertThat(allowed(null, List.of(), Tests.INCLUDE, null, ContentKind.CONFIG))
                .containsExactly("settings.yml");
        assertThat(allowed(null, List.of("src", "*.md", "app/**"), Tests.INCLUDE, null, null))
                .containsExactly("settings.yml");
    }

    @Test
    void saysWhenTheFiltersLeaveNothing() {
        Reply<SearchResult> reply = engine.session()
                .search(
                        new SearchRequest(
                                "session",
                                null,
                                8,
                                0,
                                "nowhere",
                                List.of(),
                                Tests.INCLUDE,
                                null,
                                null,
                                1,
                                false,
                                false),
                        Call.plain());

        assertThat(reply.result().confidence()).isEqualTo(Confidence.NONE);
        assertThat(reply.notes()).singleElement().asString().contains("filters leave none of the 8");
    }

    @Test
    void exactSearchListsWhatGrepWould() {
        SearchResult found = engine.exact("findUser");

        assertThat(found.total()).isEqualTo(2);
        assertThat(found.results())
                .extracting(Hit::path, Hit::lines)
                .containsExactly(tuple("src/auth/login.ts", List.of(1, 5)), tuple("src/users/store.ts", List.of(1)));
        assertThat(engine.exact("finduser").confidence()).isEqualTo(Confidence.NONE);
        assertThat(engine.grep("2 ** attempt")).containsExactly("src/users-old/retry.py");
    }

    @Test
    void aRegularExpressionMatchesLineByLine() {
        assertThat(engine.search(regex("^export function sign(In|Out)")).results())
                .extracting(Hit::lines)
                .containsExactly(List.of(4, 11));
        assertThatThrownBy(() -> engine.search(regex("(?<=a)b"))).hasMessageContaining("RE2");
        assertThatThrownBy(() -> engine.search(regex("((a{999}){999}){999}"))).hasMessageContaining("counted repeats");
    }

    @Test
    void pagesDoNotOverlap() {
        List<String> all =
                engine.search("session").results().stream().map(Hit::id).toList();
        SearchRequest later =
                new SearchRequest("session", null, 2, 2, null, List.of(), Tests.INCLUDE, null, null, 1, false, false);

        assertThat(engine.search(later).results()).extracting(Hit::id).isEqualTo(all.subList(2, 4));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"",
                "*",
                "zebra AND (yak",
                "'; DROP TABLE files; --",
                "MATCH (n) DELETE n",
                "_",
                "$",
                "😀",
                "\\",
                "()",
                "\u0000"
            })
    void syntaxIsOnlyText(String query) {
        assertThat(engine.search(query).confidence()).isNotEqualTo(Confidence.HIGH);
        assertThat(engine.grep("signOut")).containsExactly("src/auth/login.ts");
    }

    private static SearchRequest regex(String expression) {
        return new SearchRequest(expression, null, 8, 0, null, List.of(), Tests.INCLUDE, null, null, 0, false, true);
    }

    private static List<String> allowed(
            String path, List<String> exclude, Tests tests, String language, ContentKind kind) {
        return engine
                .search(new SearchRequest(".", null, 50, 0, path, exclude, tests, language, kind, 0, false, true))
                .results()
                .stream()
                .map(Hit::path)
                .toList();
    }
}
