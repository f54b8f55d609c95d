package dev.cairn.server.render;

import static dev.cairn.server.render.Results.call;
import static dev.cairn.server.render.Results.edges;
import static dev.cairn.server.render.Results.moment;
import static dev.cairn.server.render.Results.place;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Confidence;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.LinkType;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Place;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Resolution;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TextRepliesTest {
    private static final Envelope TEXT = Envelope.plain(false, 6_000);
    private static final Place FIND = place("Users.java", "Users.find", 12, 20, "User find(String name)");
    private static final Place LOGIN = place("Auth.java", "Auth.login", 40, 71, "void login()");

    @Test
    void callersAndCalleesNameOnlyTheFarEnd() {
        List<GraphResult.GraphEdge> sites = List.of(
                call(LOGIN, 52, "users.find(a);", FIND, Resolution.RESOLVED),
                call(LOGIN, 60, "users.find(b);", FIND, Resolution.RESOLVED));

        assertThat(GraphReply.write(GraphRequest.of("find", Relation.CALLERS), edges(FIND, 9, sites), TEXT))
                .isEqualTo("""
                Users.java:12-20 Users.find — User find(String name)
                callers: 9
                Auth.java
                 Auth.login 40-71
                  52: users.find(a);
                  60: users.find(b);
                truncated: 7 more edges; go on with offset=2.""");
        assertThat(GraphReply.write(GraphRequest.of("login", Relation.CALLEES), edges(LOGIN, 2, sites), TEXT))
                .endsWith("callees: 2\nUsers.java\n Users.find 12-20 (from line 52, 60)");
    }

    @Test
    void aMomentThatNamesCodeIsCitedByItsTimes() {
        GraphResult.GraphEdge said = new GraphResult.GraphEdge(
                LinkType.DOCUMENTS,
                Resolution.NAME_ONLY,
                0,
                new Place(
                        "id",
                        Results.ROOT,
                        "talk.mp4",
                        null,
                        Place.MOMENT,
                        3,
                        3,
                        null,
                        null,
                        null,
                        724.0,
                        751.0,
                        false,
                        null),
                FIND,
                null,
                null,
                null);

        assertThat(GraphReply.write(GraphRequest.of("find", Relation.DOCS), edges(FIND, 1, List.of(said)), TEXT))
                .endsWith("talk.mp4\n  12:04–12:31 [name_only]");
    }

    @Test
    void aTranscriptIsCitedByItsTimesAndNeverByLines() {
        ReadResult read = new ReadResult(
                null,
                Results.ROOT,
                "talk.mp4",
                3,
                3,
                9,
                "media",
                "[12:04] Retry twice.",
                null,
                null,
                null,
                null,
                null,
                true,
                724.0,
                726.5,
                false,
                null,
                null,
                null,
                null,
                null,
                null,
                null);

        assertThat(ReadReply.write(read, TEXT)).isEqualTo("talk.mp4 12:04–12:07\n[12:04] Retry twice.");
    }

    @Test
    void anOutlineNestsAndRepeatsNoName() {
        List<Place> symbols = List.of(
                place("a.js", "Auth", 1, 80, "class Auth"),
                place("a.js", "Auth.login", 4, 9, "login(user)"),
                place("a.js", "res.send", 90, 95, "function (body)"));
        GraphResult outline = GraphResult.of(List.of(), 3, false, List.of()).withSymbols(symbols);

        assertThat(GraphReply.write(GraphRequest.of("a.js", Relation.OUTLINE), outline, TEXT))
                .isEqualTo("a.js\n1-80 class Auth\n 4-9 login(user)\n90-95 res.send — function (body)");
    }

    @Test
    void aPathGivesEachStepsCallSite() {
        GraphResult path = edges(LOGIN, 1, List.of(call(LOGIN, 52, "find(a)", FIND, Resolution.DISPATCH)));

        assertThat(GraphReply.write(new GraphRequest("login", null, null, "find", null, 50, 0), path, TEXT))
                .isEqualTo("Auth.java:52 Auth.login calls Users.find [dispatch]\nUsers.java:12-20 Users.find");
    }

    @Test
    void momentsAreGroupedByVideo() {
        MomentsResult result = new MomentsResult(
                Confidence.HIGH,
                List.of(
                        moment("talk.mp4", 724, "one"),
                        moment("demo.mp4", 3_600, "two"),
                        moment("talk.mp4", 5, "three")));

        assertThat(MomentsReply.write(result, TEXT).lines().filter(line -> !line.startsWith(" ")))
                .containsExactly(
                        "talk.mp4 12:04–12:31 one", "talk.mp4 0:05–0:32 three", "demo.mp4 1:00:00–1:00:27 two");
    }

    @Test
    void takesShareALine() {
        List<MomentsResult.Take> takes = IntStream.range(0, 7)
                .mapToObj(i -> new MomentsResult.Take(Results.ROOT, "t" + i + ".mov", i, 9, i == 1))
                .toList();
        MomentsResult result = new MomentsResult(
                Confidence.HIGH, List.of(moment("a.mov", 0, "one").withTakes(takes)));

        assertThat(MomentsReply.write(result, TEXT))
                .contains(
                        "\n  other takes: t0.mov 0:00–0:09, t1.mov 0:01–0:09 (file missing), ",
                        "t4.mov 0:04–0:09 and 2 more");
    }

    @Test
    void anAnswerListsItsSources() {
        assertThat(AskReply.write(Results.answer("It is so [1].", "so"), TEXT))
                .isEqualTo("It is so [1].\n\nSources (answer by llama):\n[1] a.pdf page 3");
    }

    @Test
    void namesStayTextInDiagrams() {
        Place odd = place("a\".js", "<b>\\x", 1, 2, null);
        GraphResult result = edges(
                FIND,
                2,
                List.of(call(odd, 1, "", FIND, Resolution.NAME_ONLY), call(odd, 2, "", FIND, Resolution.NAME_ONLY)));

        assertThat(Diagram.MERMAID.draw(result)).isEqualTo("""
                flowchart LR
                  n1["Users.find<br>Users.java:12"]
                  n2["#60;b#62;#92;x<br>a#34;.js:1"]
                  n2 -.->|calls name_only| n1
                """);
        assertThat(Diagram.DOT.draw(result))
                .contains(
                        "n2 [label=\"<b>\\\\x\\na\\\".js:1\"];", "n2 -> n1 [label=\"calls name_only\", style=dashed];");
    }
}
