package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.FolderState;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.Place;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.core.Json;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedEngine.class)
class TextTest {
    private static final String SOURCE = """
            const greeting = "😀😀 olá";

            /* 🎉 */ export function first() {
              return second();
            }

            function second() { return "𝒳"; }
            """;

    @Test
    void aFileAsPeopleSaveItGivesTheCleanFilesResult(TestEngine project) {
        String windows = SOURCE.replace("\n", "\r\n");
        Map<String, byte[]> variants = Map.of(
                "clean.ts", SOURCE.getBytes(StandardCharsets.UTF_8),
                "crlf.ts", windows.getBytes(StandardCharsets.UTF_8),
                "bom.ts", ("\uFEFF" + SOURCE).getBytes(StandardCharsets.UTF_8),
                "little.ts", ("\uFEFF" + windows).getBytes(StandardCharsets.UTF_16LE),
                "big.ts", ("\uFEFF" + SOURCE).getBytes(StandardCharsets.UTF_16BE),
                "UPPER.TS", SOURCE.getBytes(StandardCharsets.UTF_8));
        variants.forEach(project::write);

        assertThat(project.start().awaitEdges().problems()).isEmpty();
        for (String path : variants.keySet()) {
            assertThat(project.graph(path, GraphRequest.Relation.OUTLINE).symbols())
                    .as(path)
                    .extracting(Place::symbol, Place::startLine, Place::endLine)
                    .contains(tuple("first", 3, 5), tuple("second", 7, 7));
            assertThat(Shop.callersOf(project, path + ":7")).containsExactly(path + ":4");
            assertThat(project.read(ReadRequest.ofPath(path)).text()).isEqualTo(SOURCE.strip());
            assertThat(project.status(path).hash())
                    .isEqualTo(project.status("clean.ts").hash());
        }
    }

    @Test
    void windows1252IsReadAsWritten(TestEngine project) {
        Map<String, String> files = Map.of(
                "cities.csv", "id;city\n1;São Paulo",
                "talk.srt", "1\n00:00:01,000 --> 00:00:02,000\n“São Paulo” – 5 €",
                "old.py", "def größe(): pass  # São Paulo",
                "late.txt", "plain words\n".repeat(9_000) + "São Paulo");
        files.forEach((path, text) -> project.write(path, text.getBytes(Charset.forName("windows-1252"))));

        assertThat(project.start().grep("São Paulo")).containsExactlyInAnyOrderElementsOf(files.keySet());
        files.forEach((path, text) ->
                assertThat(project.read(ReadRequest.ofPath(path)).text()).isEqualTo(text));
        assertThat(project.search("größe").results().get(0).symbol()).isEqualTo("größe");
        assertThat(project.status().problems()).isEmpty();
    }

    @Test
    void anotherEncodingIsListedAndItsAsciiStillFound(TestEngine project) {
        project.write("jp.py", "# 設定を読み込む\ndef brew(): pass\n".getBytes(Charset.forName("Shift_JIS")))
                .write("ru.py", "# настройки\ndef brew(): pass\n".getBytes(Charset.forName("windows-1251")))
                .start();

        assertThat(project.grep("def brew")).containsExactly("jp.py", "ru.py");
        assertThat(project.status().problems())
                .hasSize(2)
                .allMatch(problem -> problem.reason().contains("save it as UTF-8"));
    }

    @Test
    void aProjectsSettingsAreReadInUnicodeOrRefused(TestEngine project) {
        String settings = "{\"exclude\": [\"São/\"]}\r\n";
        project.write("São/a.txt", "needle").write("b.txt", "needle").start();

        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
            assertThat(project.write(".cairn.json", ("\uFEFF" + settings).getBytes(charset))
                            .grep("needle"))
                    .containsExactly("b.txt");
        }
        project.write(".cairn.json", settings.getBytes(StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> project.grep("needle")).hasMessageContaining("not saved as UTF-8");
    }

    @Test
    void findsPartOfAnUnspacedSentenceAndAWordWithoutItsAccents(TestEngine project) {
        project.write("zh.md", "# 指南\n\n本系统支持用户登录和权限管理功能。\n")
                .write("pt.md", "# Guia\n\nA configuração fica no servidor.\n")
                .write("en.md", "# Guide\n\nNothing to see.\n")
                .start();

        Map.of("权限管理", "zh.md", "configuracao", "pt.md").forEach((query, path) -> {
            SearchResult.Hit hit = project.search(query).results().get(0);
            assertThat(hit.path()).isEqualTo(path);
            assertThat(hit.matched()).contains("words");
        });
    }

    @Test
    void aRootMayHaveAnyName(TestEngine host) {
        try (TestEngine project = host.start().frontOn(host.root.resolveSibling("项目 César 100%?#'"))) {
            Shop.in(project).write("说明 é.txt", "lemons").start();

            assertThat(project.settle().state()).isEqualTo(FolderState.COMPLETE);
            Shop.assertAnswers(project);
            assertThat(project.read(ReadRequest.ofPath(
                                    project.root.resolve("说明 é.txt").toUri().toString()))
                            .text())
                    .isEqualTo("lemons");
        }
    }

    @Test
    void aSnippetIsCutBetweenCharacters(TestEngine project) {
        String faces = "😀".repeat(2_000);
        project.write("even.md", faces + " lemons " + faces)
                .write("odd.md", "x" + faces + " lemons  " + faces)
                .start();

        for (SearchResult result : List.of(project.search("lemons"), project.exact("lemons"))) {
            assertThat(result.results())
                    .hasSize(2)
                    .allMatch(hit -> hit.snippet().length() < 2 * faces.length());
            assertThat(StandardCharsets.UTF_8.newEncoder().canEncode(Json.write(result)))
                    .isTrue();
        }
    }

    @Test
    void queryLanguagesStayText(TestEngine project) {
        List<String> texts = List.of(
                "it's \"quoted\"",
                "x* AND (y OR NOT z)~2",
                "'; DROP TABLE files; --",
                "'}) DETACH DELETE n RETURN 1",
                "100%_\\ %s %n {0} $1 [a");
        texts.forEach(
                text -> project.write(text + ".md", "# Title " + text + "\n\nSee `Cart.total`.\n\n" + text + "\n"));
        assertThat(Shop.in(project).start().settle().state()).isEqualTo(FolderState.COMPLETE);

        for (String text : texts) {
            String path = text + ".md";
            assertThat(project.grep(text)).containsExactly(path);
            assertThat(project.search(text).results())
                    .extracting(SearchResult.Hit::path)
                    .contains(path);
            assertThat(project.read(ReadRequest.ofPath(path)).text()).contains(text);
            assertThat(project.graph(path, GraphRequest.Relation.OUTLINE).symbols())
                    .hasSize(1);
            assertThat(project.search(new SearchRequest(
                                    "title",
                                    null,
                                    8,
                                    0,
                                    path,
                                    List.of(),
                                    SearchRequest.Tests.INCLUDE,
                                    null,
                                    null,
                                    2,
                                    false,
                                    false))
                            .results())
                    .extracting(SearchResult.Hit::path)
                    .containsExactly(path);
            assertThatThrownBy(() -> project.graph("nothing " + text, GraphRequest.Relation.IMPACT))
                    .isInstanceOfSatisfying(
                            CairnException.class, e -> assertThat(e.code()).isEqualTo(ErrorCode.NOT_FOUND));
        }
        assertThat(project.graph("Cart.total", GraphRequest.Relation.DOCS).edges())
                .hasSize(texts.size() + 1);
        assertThat(project.doctor(false)).isEmpty();
    }
}
