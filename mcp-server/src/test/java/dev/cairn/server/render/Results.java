package dev.cairn.server.render;

import dev.cairn.api.AskResult;
import dev.cairn.api.Confidence;
import dev.cairn.api.EvidenceType;
import dev.cairn.api.GraphResult;
import dev.cairn.api.GraphResult.GraphEdge;
import dev.cairn.api.LinkType;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Place;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Resolution;
import dev.cairn.api.SearchResult.Hit;
import dev.cairn.core.Lines;
import java.nio.file.Path;
import java.util.List;

/** Results as the engine might give them. */
final class Results {
    static final Path ROOT = Path.of("/work");

    private Results() {}

    static Hit hit(String path, String symbol, int line, String doc, String snippet) {
        return new HitBuilder(path, symbol, line, snippet).doc(doc).build();
    }

    static Place place(String path, String symbol, int first, int last, String signature) {
        return new Place("id" + symbol, ROOT, path, symbol, "method", first, last, signature, null, null);
    }

    static GraphEdge call(Place from, int line, String text, Place to, Resolution resolution) {
        return new GraphEdge(LinkType.CALLS, resolution, line, from, to, text, null, null);
    }

    static GraphResult edges(Place target, int total, List<GraphEdge> edges) {
        return GraphResult.of(List.of(target), total, total > edges.size(), edges);
    }

    static ReadResult passage(int firstLine, String text) {
        int last = firstLine + new Lines(text + "\n").count() - 1;
        return new ReadResult(
                null, ROOT, "a.txt", firstLine, last, last + 1, "text", text, null, null, null, null, null, null, null,
                null, null, null, null, null, null, null, null, null);
    }

    static MomentsResult.Moment moment(String path, double start, String said) {
        MomentsResult.Evidence heard =
                new MomentsResult.Evidence(EvidenceType.SPEECH, said, start, start + 27, null, "whisper", "tiny");
        return new MomentsResult.Moment(ROOT, path, start, start + 27, 0.5, said, false, List.of(heard), null, null);
    }

    static AskResult answer(String text, String snippet) {
        AskResult.Source source = new AskResult.Source(
                1, "id", ROOT, "a.pdf", 40, 44, null, null, 3, true, null, null, null, 0.5, snippet, null, null, null,
                null, null);
        return new AskResult(text, true, false, Confidence.HIGH, "llama", null, List.of(source), null, 5);
    }
}
