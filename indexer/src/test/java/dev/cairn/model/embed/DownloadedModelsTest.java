package dev.cairn.model.embed;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Floats;
import dev.cairn.api.Cancellation;
import dev.cairn.core.Texts;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fetches real models from the hub into CAIRN_MODELS, and runs them as a user's engine would. */
@Tag("wide")
class DownloadedModelsTest {
    @TempDir
    Path home;

    private DataDirectory data() {
        return new DataDirectory(
                home, Path.of(Objects.requireNonNull(System.getenv("CAIRN_MODELS"), "CAIRN_MODELS is not set")));
    }

    private static Map<String, String> choosing(String model) {
        Map<String, String> variables = new HashMap<>(System.getenv());
        variables.put("CAIRN_EMBED_MODEL", model);
        return variables;
    }

    /** Each line of the file is the vector that transformers 5.17 gives in 32 bits, as one byte a dimension. */
    @Test
    void graniteAgreesWithTransformers() {
        String pastTheWindowAndTheLimit = IntStream.range(0, 60)
                .mapToObj(i -> "if (code == %d) { return retry(%d); }\n".formatted(i, i * i))
                .collect(Collectors.joining());
        List<String> texts = List.of("date", "public int parsePort(String address)", pastTheWindowAndTheLimit);
        List<String> expected = Texts.words(Texts.resource(getClass(), "granite-vectors.txt"));
        try (Embedders embedders = new Embedders(data(), ConfigFile.of(data()));
                Embedder model = embedders.acquire(choosing("granite"))) {
            assertThat(model.readsCode()).isTrue();
            List<Embedder.Outcome> vectors = model.embedPassages(texts, 2, new Cancellation());
            for (int i = 0; i < texts.size(); i++) {
                float[] reference =
                        Floats.toArray(Bytes.asList(Base64.getDecoder().decode(expected.get(i))));
                assertThat(UnitVectors.dot(vectors.get(i).vector(), UnitVectors.normalize(reference)))
                        .isGreaterThan(0.997);
            }
        }
    }

    @Test
    void granitesCosinesAreMovedOntoTheBuiltInScale() {
        try (Embedders embedders = new Embedders(data(), ConfigFile.of(data()));
                Embedder model = embedders.acquire(choosing("granite"))) {
            float[] code = model.embedPassages(
                            List.of("int parsePort(String address) { return URI.create(address).getPort(); }"),
                            1,
                            new Cancellation())
                    .get(0)
                    .vector();
            float unrelated = (float) UnitVectors.dot(code, model.embedQuery("draw a pie chart"));
            float matching = (float) UnitVectors.dot(code, model.embedQuery("get the port number of an address"));
            assertThat(unrelated).isGreaterThan(0.6f);
            assertThat(model.scale(Probes.CODE).convert(unrelated)).isLessThan(0.2f);
            assertThat(model.scale(Probes.CODE).convert(matching)).isGreaterThan(0.45f);
        }
    }

    @Test
    void theMultilingualModelFindsEnglishTextFromOtherLanguages() {
        List<String> passages =
                List.of("Save the file to disk", "A red car stops at the light", "Check the user's password");
        try (Embedders embedders = new Embedders(data(), ConfigFile.of(data()));
                Embedder model = embedders.acquire(choosing("multilingual-minilm"))) {
            List<Embedder.Outcome> vectors = model.embedPassages(passages, 2, new Cancellation());
            Map.of("Datei speichern", 0, "um carro vermelho", 1, "验证用户密码", 2).forEach((query, expected) -> {
                float[] asked = model.embedQuery(query);
                for (int i = 0; i < passages.size(); i++) {
                    double cosine = UnitVectors.dot(asked, vectors.get(i).vector());
                    assertThat(cosine > 0.5)
                            .as("%s and %s: %f", query, passages.get(i), cosine)
                            .isEqualTo(i == expected);
                }
            });
        }
    }

    /** The built-in model is someone else's export of the same weights. The steps script puts those in CAIRN_TEST_MINILM. */
    @Test
    void aGraphThatWeWriteAgreesWithAnIndependentExport() throws IOException {
        Path folder =
                Path.of(Objects.requireNonNull(System.getenv("CAIRN_TEST_MINILM"), "CAIRN_TEST_MINILM is not set"));
        BertGraph.write(folder, folder.resolve(BertGraph.FILE_NAME));
        try (Embedders embedders = new Embedders(data(), ConfigFile.of(data()));
                LocalModel ours = new LocalModel(data())) {
            ours.load(new ModelFiles.Located(
                    folder.resolve(BertGraph.FILE_NAME), folder.resolve("tokenizer.json"), BertGraph.MAX_TOKENS));
            for (String text : List.of(
                    "date", "public int parsePort(String address)", "Retries a call with backoff. ".repeat(60))) {
                float[] reference = embedders.acquire(Map.of()).embedQuery(text);
                assertThat(UnitVectors.dot(ours.embed(text), reference)).isGreaterThan(0.97);
            }
        }
    }
}
