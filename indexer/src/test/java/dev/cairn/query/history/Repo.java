package dev.cairn.query.history;

import dev.cairn.TestEngine;
import dev.cairn.api.Call;
import dev.cairn.api.Commit;
import dev.cairn.api.ContentKind;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import java.util.List;

/** A git repository in an engine's folder. Each question waits until the index has caught up with it. */
record Repo(TestEngine engine) {
    static final String TAX = """
            def tax(price, region):
                rate = RATES[region]
                if price < 0:
                    raise ValueError("negative price")
                owed = price * rate
                return round(owed, 2)
            """;
    static final String SHIPPING = """
            def shipping(weight):
                return weight * 3
            """;

    static Repo in(TestEngine engine) {
        engine.git("init", "-q", "-b", "main");
        engine.git("config", "maintenance.auto", "false");
        return new Repo(engine);
    }

    /** Writes files, given as path and text in turn, and commits all changes. Returns the hash. */
    String commit(String message, String... files) {
        for (int i = 0; i < files.length; i += 2) {
            engine.write(files[i], files[i + 1]);
        }
        engine.git("add", "-A", "-f");
        engine.git("commit", "-q", "--allow-empty", "-m", message);
        return engine.git("rev-parse", "HEAD").strip();
    }

    Reply<GraphResult> history(String target) {
        return graph(GraphRequest.of(target, GraphRequest.Relation.HISTORY));
    }

    List<String> subjectsOf(String target) {
        return subjects(history(target).result().history().commits());
    }

    Reply<GraphResult> review(String base) {
        return graph(impactSince(base));
    }

    static GraphRequest impactSince(String base) {
        return new GraphRequest(null, null, GraphRequest.Relation.IMPACT, null, null, 50, 0, base);
    }

    Reply<SearchResult> search(String query, String path, boolean exact, boolean regex) {
        catchUp();
        return engine.session().search(request(query, path, exact, regex), Call.plain());
    }

    static SearchRequest request(String query, String path, boolean exact, boolean regex) {
        return new SearchRequest(
                query,
                null,
                8,
                0,
                path,
                List.of(),
                SearchRequest.Tests.INCLUDE,
                null,
                ContentKind.HISTORY,
                0,
                exact,
                regex);
    }

    List<Commit> ranked(String query) {
        return search(query, null, false, false).result().commits().page();
    }

    List<Commit> exact(String text) {
        return search(text, null, true, false).result().commits().page();
    }

    List<Commit> matching(String expression) {
        return search(expression, null, false, true).result().commits().page();
    }

    static List<String> subjects(List<Commit> commits) {
        return commits.stream().map(Commit::subject).toList();
    }

    void catchUp() {
        if (engine.session() == null) {
            engine.start();
        }
        engine.index(new IndexRequest(".", null, null, null, null, false, false, 45, false));
        engine.settle();
    }

    private Reply<GraphResult> graph(GraphRequest request) {
        catchUp();
        return engine.session().graph(request, Call.plain());
    }
}
