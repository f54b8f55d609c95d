package dev.cairn.projection.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TermsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            parseHTTPStatus  | pars http status parsehttpstatus
            MAX_RETRY_COUNT  | max retri count maxretrycount
            __init__         | init
            allowedURLs      | allow url allowedurl
            utf8             | utf 8 utf8
            Configuração 304 | configuracao 304
            连接池x           | 连 连接 接 接池 池 x
            """)
    void splitsFoldsAndStems(String text, String terms) {
        assertThat(String.join(" ", Terms.of(text))).isEqualTo(terms);
    }

    @Test
    void composedAndDecomposedAccentsAreAlike() {
        assertThat(Terms.of("cafe\u0301")).isEqualTo(Terms.of("café")).containsExactly("cafe");
    }

    @Test
    void wordsOfOneHashKeepTheirOwnTerms() {
        assertThat("Aa".hashCode()).isEqualTo("BB".hashCode());
        assertThat(Terms.of("Aa BB Aa")).containsExactly("aa", "bb", "aa");
    }

    @Property(seed = "1", tries = 500)
    void anyTextGivesTermsThatLuceneAccepts(@ForAll String text) {
        assertThat(Terms.of(text.repeat(50)))
                .allSatisfy(term ->
                        assertThat(term.getBytes(StandardCharsets.UTF_8).length).isBetween(1, 32_766));
    }
}
