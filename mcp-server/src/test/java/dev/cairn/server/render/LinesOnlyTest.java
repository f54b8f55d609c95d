package dev.cairn.server.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.Cairn;
import dev.cairn.api.Access;
import dev.cairn.api.Call;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.Session;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinesOnlyTest {
    @Test
    void whatAnExactSearchLeavesOutChangesNoText(@TempDir Path scratch) throws IOException {
        Path root = Files.createDirectories(scratch.toRealPath().resolve("project"));
        Random random = new Random(20);
        for (int file = 0; file < 12; file++) {
            StringBuilder code = new StringBuilder("def weigh():\n");
            for (int line = random.nextInt(40); line >= 0; line--) {
                code.append("    total = %s\n".formatted("1".repeat(1 + random.nextInt(60))));
            }
            Files.writeString(root.resolve("scale%d.py".formatted(file)), code);
        }
        Files.writeString(root.resolve("rates.md"), "| Land | Duty |\n|---|---|\n| total | 9 |\n");
        try (Cairn cairn = Cairn.open(DataDirectory.at(scratch.resolve("home")));
                Session session = cairn.connect(new Access(List.of(root), List.of(), Map.of(), false))) {
            session.awaitSearchable(Call.plain());
            for (int budget = 500; budget < 20_000; budget += budget / 8) {
                assertThat(text(session, budget, true)).contains("Duty").isEqualTo(text(session, budget, false));
            }
        }
    }

    private static String text(Session session, int budget, boolean linesOnly) {
        SearchRequest request = new SearchRequest(
                "total",
                null,
                100,
                0,
                null,
                List.of(),
                SearchRequest.Tests.INCLUDE,
                null,
                null,
                0,
                true,
                false,
                budget,
                linesOnly);
        Reply<SearchResult> reply = session.search(request, Call.plain());
        return SearchReply.write(request, reply.result(), Envelope.of(reply, false, budget));
    }
}
