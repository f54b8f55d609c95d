package dev.cairn.folder.dependencies;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.api.Access;
import dev.cairn.api.Call;
import dev.cairn.api.ContentKind;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Place;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.Session;
import dev.cairn.catalog.Catalog;
import dev.cairn.core.Database;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A Node project with two installed packages, and the questions that the tests ask of it. */
final class Shop {
    static final String SALT = """
            /** Mixes a password with random bytes. */
            export function season(password) {
              return password + grains();
            }

            export function grains() {
              return 'coarse';
            }
            """;
    static final String SALT_FILE = "node_modules/salt/index.js";

    private Shop() {}

    static TestEngine install(TestEngine project) {
        return project.write("package.json", "{\"dependencies\": {\"salt\": \"^1\", \"sugar\": \"^2\"}}")
                .write("index.js", """
                        import { season } from 'salt';
                        import { sweeten } from 'sugar';

                        export function register(password) {
                          check(password);
                          return season(password);
                        }

                        export function bake() {
                          return sweeten();
                        }

                        function check(password) {
                          return password.length;
                        }
                        """)
                .write("node_modules/salt/package.json", manifest("salt", "1.2.0", "\"mill\": \"3\""))
                .write(SALT_FILE, SALT)
                .write("node_modules/mill/package.json", manifest("mill", "3.0.0", ""))
                .write("node_modules/mill/index.js", "export function grind() {\n  return 'coarse';\n}\n")
                .write("node_modules/mill/docs/use.md", "# Use\n\nSet it to coarse.\n")
                .write("node_modules/stray/package.json", manifest("stray", "1.0.0", ""))
                .write("node_modules/stray/index.js", "export const grade = 'coarse';\n");
    }

    static String manifest(String name, String version, String needs) {
        return "{\"name\": \"%s\", \"version\": \"%s\", \"main\": \"index.js\", \"dependencies\": {%s}}"
                .formatted(name, version, needs);
    }

    static Session front(TestEngine engine, Path root, Path... allowed) {
        return engine.cairn().connect(new Access(List.of(root), List.of(allowed), Map.of(), false));
    }

    static Reply<GraphResult> callees(Session session, String target) {
        return session.graph(GraphRequest.of(target, GraphRequest.Relation.CALLEES), Call.plain());
    }

    /** The one end in a dependency among a target's callees. */
    static Place calledBy(Session session, String target) {
        List<Place> ends = callees(session, target).result().edges().stream()
                .map(GraphResult.GraphEdge::to)
                .filter(end -> end.dependency() != null)
                .toList();
        assertThat(ends).hasSize(1);
        return ends.get(0);
    }

    static SearchRequest request(String query, String path, List<String> exclude, boolean exact) {
        return new SearchRequest(
                query,
                null,
                50,
                0,
                path,
                exclude,
                SearchRequest.Tests.INCLUDE,
                null,
                ContentKind.DEPENDENCY,
                1,
                exact,
                false);
    }

    /** Asks until nothing is still being indexed, so that no test depends on speed. */
    static Reply<SearchResult> search(Session session, SearchRequest request) {
        return TestEngine.await()
                .until(
                        () -> session.search(request, Call.plain()),
                        reply -> reply.notes().stream().noneMatch(note -> note.contains("being indexed")));
    }

    static List<String> grep(Session session, String text) {
        return citations(search(session, request(text, null, List.of(), true)));
    }

    static List<String> citations(Reply<SearchResult> reply) {
        return reply.result().results().stream()
                .map(hit -> hit.dependency() + "/" + hit.path())
                .toList();
    }

    static ReadResult read(Session session, String target) {
        return session.read(ReadRequest.ofPath(target), Call.plain()).result();
    }

    static Path store(TestEngine engine) {
        return engine.data.cache().resolve("packages");
    }

    /** The paths in their packages of all stored files. */
    static List<String> stored(TestEngine engine) {
        try (Database catalog = new Database(store(engine).resolve(Catalog.FILE_NAME))) {
            return catalog.list(
                    "SELECT path FROM files",
                    row -> row.getString(1).split("/", 3)[2].substring(1));
        }
    }
}
