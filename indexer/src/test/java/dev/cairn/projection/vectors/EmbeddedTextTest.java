package dev.cairn.projection.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Mode;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.FileContent;
import dev.cairn.catalog.FileFingerprint;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.config.Limits;
import dev.cairn.format.code.CodeFormat;
import dev.cairn.model.embed.Embedder;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedTextTest {
    private static final String PATH = "src/main/shop/orders/Cart.java";
    private static final String CART = """
            class Cart {
                /** What it all costs. */
                int totalPrice() {

                    return   sum(items);
                }
            }
            """;
    private static final Embedder WORDS = new WordEmbedder("words", 8);
    private static final Embedder CODE = new WordEmbedder("code", 8) {
        @Override
        public boolean readsCode() {
            return true;
        }
    };

    @TempDir
    Path stores;

    @Test
    void aSentenceModelGetsPlainWords() {
        assertThat(texts(CART, Mode.SIGNATURE, WORDS))
                .containsExactly(
                        "orders cart: cart.  class total price",
                        "orders cart: total price. What it all costs. sum items",
                        "");
    }

    @Test
    void aModelThatReadsCodeGetsItAsWritten() {
        assertThat(texts(CART, Mode.SIGNATURE, CODE))
                .containsExactly("shop/orders/Cart.java Cart\nclass Cart {\ntotalPrice", """
                        shop/orders/Cart.java Cart.totalPrice
                        /** What it all costs. */
                        int totalPrice() {
                        return sum(items);
                        }""", "");
    }

    @Test
    void aLongCommentLeavesRoomForTheCodeAndTheModeDecidesHowMuch() {
        String source = CART.replace("costs.", "costs. ".repeat(500))
                .replace("return", "applyEveryDiscount(items, customer);\n".repeat(25) + "return");
        assertThat(texts(source, Mode.SIGNATURE, CODE).get(1))
                .contains("int totalPrice() {\napplyEveryDiscount")
                .doesNotContain("sum(items)");
        assertThat(texts(source, Mode.FULL, CODE).get(1)).contains("sum(items)");
    }

    private List<String> texts(String source, Mode mode, Embedder model) {
        Lines lines = new Lines(source);
        CodeFormat format =
                new CodeFormat(DataDirectory.at(Path.of("target/test-home").toAbsolutePath()), Limits.DEFAULTS);
        FileContent content = new FileContent(PATH, lines, format.extract(PATH, lines), false);
        try (Catalog catalog = new Catalog(stores, WriteGate.OPEN)) {
            catalog.write(writer -> writer.put(new FileFingerprint(PATH, "", 0, 0, mode), content, null));
            return catalog.query(reader -> {
                StoredFile file = reader.file(PATH).orElseThrow();
                return EmbeddedText.ofAll(file, reader.chunks(file.id()), lines, model);
            });
        }
    }
}
