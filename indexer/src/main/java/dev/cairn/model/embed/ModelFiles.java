package dev.cairn.model.embed;

import dev.cairn.api.CairnException;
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

/** Where a local model's files come from. */
interface ModelFiles {
    /** An ONNX graph from word pieces to hidden states, and its tokenizer.json. */
    record Located(Path graph, Path tokenizer) {}

    String id();

    /** Whether {@link #locate} needs no download. */
    boolean isReady();

    Located locate(Consumer<Progress> download, Cancellation cancellation);

    static ModelFiles choose(String name, DataDirectory data, Map<String, String> variables) {
        if (name.isBlank() || RelativePaths.name(name.strip()).equalsIgnoreCase(Embedders.BUILT_IN)) {
            return new BuiltIn(data);
        }
        ModelStore store = new ModelStore(data, variables);
        List<Model> offered = store.list().stream()
                .filter(model -> "embedding".equals(model.options().get("task")))
                .toList();
        return offered.stream()
                .filter(model -> name.equalsIgnoreCase(model.id())
                        || RelativePaths.name(name).equalsIgnoreCase(RelativePaths.name(model.source())))
                .map(model -> new Downloaded(model.id(), store))
                .findFirst()
                .orElseThrow(() -> new CairnException(
                        ErrorCode.INVALID_CONFIGURATION,
                        "There is no local embedding model named `%s`. Set CAIRN_EMBED_MODEL to one of %s, %s; for a model on a server, set CAIRN_EMBED_PROVIDER too."
                                .formatted(
                                        Texts.abbreviate(name, 100),
                                        Embedders.BUILT_IN,
                                        offered.stream().map(Model::id).collect(Collectors.joining(", ")))));
    }

    /** MiniLM with 8-bit weights, from LangChain4j's jar. */
    record BuiltIn(DataDirectory data) implements ModelFiles {
        private static final String GRAPH = "all-minilm-l6-v2-q.onnx";
        private static final String TOKENIZER = "all-minilm-l6-v2-q-tokenizer.json";

        @Override
        public String id() {
            return Embedders.BUILT_IN;
        }

        @Override
        public boolean isReady() {
            return true;
        }

        @Override
        public Located locate(Consumer<Progress> download, Cancellation cancellation) {
            Path folder = PackedFiles.extract(data, id(), GRAPH, TOKENIZER);
            return new Located(folder.resolve(GRAPH), folder.resolve(TOKENIZER));
        }
    }

    /** A BERT model of the manifest, which is given 8-bit weights once it has arrived. */
    record Downloaded(String id, ModelStore store) implements ModelFiles {
        @Override
        public boolean isReady() {
            return store.installed(id).isPresent();
        }

        @Override
        public Located locate(Consumer<Progress> download, Cancellation cancellation) {
            Path folder = store.ensure(id, download, cancellation);
            return new Located(
                    store.derive(id, BertGraph.FILE_NAME, BertGraph::write), folder.resolve("tokenizer.json"));
        }
    }
}
