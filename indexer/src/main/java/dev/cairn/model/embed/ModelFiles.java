package dev.cairn.model.embed;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Progress;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.natives.PackedFiles;
import dev.cairn.model.store.Model;
import dev.cairn.model.store.ModelStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where a local model's files come from.
 *
 * @param store null for the built-in model, MiniLM with 8-bit weights from LangChain4j's jar
 */
record ModelFiles(String id, DataDirectory data, @Nullable ModelStore store) {
    private static final String GRAPH = "all-minilm-l6-v2-q.onnx";
    private static final String TOKENIZER = "all-minilm-l6-v2-q-tokenizer.json";

    /** An ONNX graph from word pieces to hidden states, and its tokenizer.json. */
    record Located(Path graph, Path tokenizer, int maxTokens) {}

    static ModelFiles choose(String name, DataDirectory data, Map<String, String> variables) {
        if (name.isBlank() || RelativePaths.name(name.strip()).equalsIgnoreCase(Embedders.BUILT_IN)) {
            return new ModelFiles(Embedders.BUILT_IN, data, null);
        }
        ModelStore store = new ModelStore(data, variables);
        List<Model> offered = store.list().stream()
                .filter(model -> "embedding".equals(model.options().get("task")))
                .toList();
        return offered.stream()
                .filter(model -> name.equalsIgnoreCase(model.id())
                        || RelativePaths.name(name).equalsIgnoreCase(RelativePaths.name(model.source())))
                .map(model -> new ModelFiles(model.id(), data, store))
                .findFirst()
                .orElseThrow(() -> ErrorCode.INVALID_CONFIGURATION.failure(
                        "There is no local embedding model named `%s`. Give `cairn models use` or CAIRN_EMBED_MODEL one of %s, %s; for a model on a server, set CAIRN_EMBED_PROVIDER too.",
                        Texts.abbreviate(name, 100),
                        Embedders.BUILT_IN,
                        offered.stream().map(Model::id).collect(Collectors.joining(", "))));
    }

    /** Whether {@link #locate} needs no download. */
    boolean isReady() {
        return store == null || store.installed(id).isPresent();
    }

    /** A model of the manifest is given 8-bit weights once it has arrived. */
    Located locate(Consumer<Progress> download, Cancellation cancellation) {
        if (store == null) {
            Path folder = PackedFiles.extract(data, id, GRAPH, TOKENIZER);
            return new Located(folder.resolve(GRAPH), folder.resolve(TOKENIZER), BertGraph.MAX_TOKENS);
        }
        Path folder = store.ensure(id, download, cancellation);
        Path tokenizer = folder.resolve("tokenizer.json");
        if (hasOption("architecture", "modernbert")) {
            Path graph = store.derive(id, ModernBertGraph.FILE_NAME, ModernBertGraph::write);
            return new Located(graph, tokenizer, ModernBertGraph.MAX_TOKENS);
        }
        return new Located(store.derive(id, BertGraph.FILE_NAME, BertGraph::write), tokenizer, BertGraph.MAX_TOKENS);
    }

    boolean readsCode() {
        return hasOption("reads", "code");
    }

    private boolean hasOption(String name, String value) {
        return store != null && value.equals(store.model(id).options().get(name));
    }
}
