package dev.cairn.server.tools;

import dev.cairn.api.Call;
import dev.cairn.api.FileRef;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Session;
import dev.cairn.server.render.Surroundings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The argument {@code context_lines} of the tools that list lines: collects those lines, and reads around them. */
final class ContextLines {
    /** More would not fit a reply. */
    private static final int MOST_SPANS = 200;

    private final Map<FileRef, SortedSet<Integer>> lines = new LinkedHashMap<>();

    static Parameter parameter(String description) {
        return Parameter.integer("context_lines", 0, description).cappedAt(200);
    }

    void add(FileRef file, int line) {
        lines.computeIfAbsent(file, unused -> new TreeSet<>()).add(line);
    }

    /** With nothing read if there are too many lines, or one of them cannot be read. */
    Surroundings read(int around, Session session, Call call) {
        List<ReadRequest> requests = Surroundings.spans(lines, around).stream()
                .map(span -> new ReadRequest(
                        null,
                        span.file().path(),
                        span.file().root().toString(),
                        span.first(),
                        span.last(),
                        null,
                        null,
                        0,
                        null,
                        null))
                .toList();
        List<ReadResult> read = new ArrayList<>();
        for (int from = 0; from < requests.size() && requests.size() <= MOST_SPANS; from += ReadRequest.MAX_TARGETS) {
            session
                    .readAll(requests.subList(from, Math.min(requests.size(), from + ReadRequest.MAX_TARGETS)), call)
                    .result()
                    .stream()
                    .flatMap(outcome -> Stream.ofNullable(outcome.result()))
                    .forEach(read::add);
        }
        return new Surroundings(lines, read.size() == requests.size() ? read : List.of(), around);
    }
}
