package dev.cairn.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextsTest {
    @Test
    void eachRunOfWhiteSpaceBecomesOneSpace() {
        assertThat(Texts.oneLine("a b\tc\r\nd  e \n\tf\fg\rh\n")).isEqualTo("a b c d e f g h ");
    }
}
