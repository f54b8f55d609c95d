package dev.cairn.media.convert;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WhisperGgmlTest {
    @Test
    void everyFiniteHalfPrecisionNumberSurvives() {
        for (int bits = 0; bits < 0x7C00; bits++) {
            int exponent = bits >> 10;
            float value =
                    exponent == 0 ? Math.scalb((float) bits, -24) : Math.scalb(1024f + (bits & 1023), exponent - 25);
            assertThat(WhisperGgml.toHalf(value)).isEqualTo((short) bits);
            assertThat(WhisperGgml.toHalf(-value)).isEqualTo((short) (bits | 0x8000));
        }
    }

    @Test
    void otherNumbersRoundToTheNearest() {
        assertThat(WhisperGgml.toHalf(0.1f)).isEqualTo((short) 0x2E66);
        assertThat(WhisperGgml.toHalf(1.9999f)).isEqualTo((short) 0x4000);
        assertThat(WhisperGgml.toHalf(1e9f)).isEqualTo((short) 0x7BFF);
    }
}
