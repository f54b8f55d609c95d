package dev.cairn.query.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionsTest {
    @ParameterizedTest
    @ValueSource(strings = {"(?i)ᲀ", "(?i:\\x{1C88})", "(?si)[\\x{80}-\\x{FFFF}]", "(?i)x[[:digit:]a-龥]"})
    void refusesWhatWouldNeverCompile(String expression) {
        assertThatThrownBy(() -> Expressions.compile(expression)).hasMessageContaining("U+1C80");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[a-龥]", "(?i)[一-龥]", "(?i)[^\\x00-\\x7F]", "(?i)[\\x00-\\x{10FFFF}]", "(?i)a-龥|数", "(?i)[а-я数]"
            })
    void takesOtherRanges(String expression) {
        assertThat(Expressions.compile(expression).matcher("数").find()).isTrue();
    }
}
