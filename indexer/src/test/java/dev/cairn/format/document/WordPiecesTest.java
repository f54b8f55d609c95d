package dev.cairn.format.document;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WordPiecesTest {
    @Test
    void countsAsBertsTokenizerDoes() {
        assertThat(WordPieces.count("Hello, world!")).isEqualTo(4);
        assertThat(WordPieces.count("embeddings")).as("em ##bed ##ding ##s").isEqualTo(4);
        assertThat(WordPieces.count("CAFÉ “中文”")).isEqualTo(5);
        assertThat(WordPieces.count(" \t\f")).isZero();
        assertThat(WordPieces.count("\0")).isOne();
    }
}
