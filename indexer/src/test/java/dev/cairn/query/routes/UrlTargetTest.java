package dev.cairn.query.routes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.TestEngine;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.Confidence;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.Place;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.query.MarkedFiles;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UrlTargetTest {
    @TempDir
    static Path scratch;

    static TestEngine engine;

    @BeforeAll
    static void index() {
        engine = new TestEngine(scratch);
        MarkedFiles.write(engine, """
                == src/Owners.java
                import org.springframework.web.bind.annotation.*;
                @RestController
                @RequestMapping("/api/owners")
                class Owners {
                    /** One owner. */
                    @GetMapping("/{id}")
                    String find(int id) { return ""; }
                    @DeleteMapping("/{id}")
                    void remove(int id) {}
                    @GetMapping("/new")
                    String blank() { return ""; }
                }
                == web/server.js
                const express = require('express');
                const { profile } = require('./people');
                const app = express();
                app.get('/:team/:person', profile);
                == web/people.js
                function profile(req, res) { res.send('owners time out'); }
                module.exports = { profile };
                """);
    }

    @AfterAll
    static void stop() {
        engine.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET /api/owners/42                            | Owners.find
            get http://localhost:8080/api/owners/42?x=1   | Owners.find
            GET https://shop.example.io/api/owners/42#top | Owners.find
            GET /api/owners/42 HTTP/1.1                   | Owners.find
            GET /api/owners/:id                           | Owners.find
            GET /api/owners/<int:id>/                     | Owners.find
            GET /owners/42                                | Owners.find
            DELETE /api/owners/{ownerId}                  | Owners.remove
            /api/owners/new                               | Owners.blank
            GET /red/ann                                  | profile
            """)
    void aUrlMeansItsHandlerEverywhere(String url, String handler) {
        assertThat(engine.graph(url, Relation.CALLEES).targets())
                .extracting(Place::symbol)
                .containsExactly(handler);
        assertThat(engine.read(ReadRequest.ofPath(url)).symbol()).isEqualTo(handler);
        assertThat(engine.search(url).results())
                .extracting(SearchResult.Hit::symbol)
                .containsExactly(handler);
    }

    @Test
    void theDecoratorIsShown() {
        SearchResult found = engine.search("Which handler serves `GET /api/owners/42`?");

        assertThat(found.confidence()).isEqualTo(Confidence.HIGH);
        assertThat(found.results())
                .singleElement()
                .extracting(SearchResult.Hit::snippet)
                .asString()
                .startsWith("    @GetMapping");
        assertThat(engine.read(ReadRequest.ofId("GET /api/owners/42")).text()).contains("@GetMapping", "String find");
    }

    @Test
    void aQuestionThatAsksForMoreGetsRankedResultsToo() {
        assertThat(engine.search("why does a DELETE of /api/owners/7 time out").results())
                .extracting(SearchResult.Hit::symbol)
                .startsWith("Owners.remove")
                .contains("profile");
    }

    @Test
    void aRegistrationElsewhereIsRelated() {
        assertThat(engine.search("GET /red/ann").related())
                .extracting(other -> other.path() + ":" + other.startLine())
                .containsExactly("web/server.js:4");
    }

    @Test
    void severalMethodsGiveCandidates() {
        assertThat(engine.graph("/api/owners/{id}", Relation.CALLERS).candidates())
                .extracting(Place::symbol)
                .containsExactly("Owners.find", "Owners.remove");
        assertThat(engine.read(ReadRequest.ofPath("/api/owners/42")).each())
                .extracting(ReadResult::symbol)
                .containsExactly("Owners.find", "Owners.remove");
    }

    @Test
    void aPathStaysAPath() {
        String file = engine.root.resolve("web/people.js").toString();

        assertThat(engine.read(ReadRequest.ofPath(file)).path()).isEqualTo("web/people.js");
        assertThat(engine.graph(file + ":1", null).targets())
                .extracting(Place::symbol)
                .containsExactly("profile");
        assertThatThrownBy(() -> engine.read(ReadRequest.ofPath("/elsewhere/notes")))
                .isInstanceOfSatisfying(
                        CairnException.class, e -> assertThat(e.code()).isEqualTo(ErrorCode.OUTSIDE_ALLOWED_FOLDERS));
        assertThat(engine.search("/elsewhere/notes").results())
                .noneMatch(hit -> hit.matched().contains("route"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"GET /api/ownerz/42", "PUT /api/owners/42", "/api/owner/42"})
    void aUrlThatMatchesNothingGetsTheNearestRoutes(String url) {
        String nearest = "GET /api/owners/{id}";

        assertThatThrownBy(() -> engine.graph(url, null)).hasMessageContaining(nearest);
        assertThatThrownBy(() -> engine.read(ReadRequest.ofPath(url))).hasMessageContaining(nearest);
        assertThat(engine.session().search(SearchRequest.of(url), Call.plain()).notes())
                .anyMatch(note -> note.contains(nearest));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"delete src/old.py", "either/or", "// a comment", "a / b", "GET", "from /a to /b", "file:///a/b"
            })
    void otherTextIsNoUrl(String text) {
        assertThat(UrlQuery.inQuestion(text)).isEmpty();
    }
}
