package dev.cairn.folder;

import dev.cairn.TestEngine;
import dev.cairn.api.Access;
import dev.cairn.api.Call;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.Session;
import dev.cairn.core.WriteGate;
import dev.cairn.query.graph.GraphFixture;
import dev.cairn.source.disk.Watcher;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One engine with a front on the first of two folders, and another on both. */
final class TwoFolders implements AutoCloseable {
    final TestEngine first;
    /** Only for its files. */
    final TestEngine second;

    Session both;

    TwoFolders(Path scratch, String firstName, String secondName) {
        Path home = scratch.resolve("home");
        first = new TestEngine(scratch.resolve(firstName), home, WriteGate.OPEN, Watcher.Registrar.SYSTEM);
        second = new TestEngine(scratch.resolve(secondName), home, WriteGate.OPEN, Watcher.Registrar.SYSTEM);
    }

    void start() {
        both = first.start().cairn().connect(new Access(List.of(first.root, second.root), List.of(), Map.of(), false));
        both.awaitSearchable(Call.plain());
    }

    List<String> edges(GraphRequest request) {
        return edges(both, request);
    }

    /** Each as "folder/path type folder name". */
    static List<String> edges(Session front, GraphRequest request) {
        return front.graph(request, Call.plain()).result().edges().stream()
                .map(edge -> "%s/%s %s %s %s"
                        .formatted(
                                edge.from().root().getFileName(),
                                edge.from().path(),
                                edge.type().name().toLowerCase(Locale.ROOT),
                                edge.to().root().getFileName(),
                                GraphFixture.name(edge.to()).replaceAll(".*\\.", "")))
                .toList();
    }

    @Override
    public void close() {
        try (first) {
            both.close();
        }
    }
}
