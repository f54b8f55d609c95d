package dev.cairn.projection.words;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.core.NaturalLanguage;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StemmersTest {
    @ParameterizedTest
    @CsvSource({
        "PORTUGUESE, papel, papeis",
        "PORTUGUESE, mensagem, mensagens",
        "PORTUGUESE, acao, acoes",
        "PORTUGUESE, disponivel, disponiveis",
        "PORTUGUESE, configurar, configuracao",
        "PORTUGUESE, pao, paes",
        "SPANISH, reunion, reuniones",
        "SPANISH, luz, luces",
        "SPANISH, instalar, instalacion",
        "FRENCH, journal, journaux",
        "FRENCH, installer, installee",
        "GERMAN, haus, hauser",
        "GERMAN, ubung, uebungen",
        "GERMAN, bearbeiten, bearbeitung"
    })
    void eachFormLeadsToTheOther(NaturalLanguage language, String one, String other) {
        Stemmers rules = Stemmers.of(language);

        assertThat(rules.light().apply(one).equals(rules.light().apply(other))
                        || rules.full().apply(one).equals(rules.full().apply(other)))
                .isTrue();
        assertThat(rules.starts(one)).anyMatch(other::startsWith);
        assertThat(rules.starts(other)).anyMatch(one::startsWith);
    }

    @Property(seed = "18", tries = 500)
    void anyWordFindsItself(
            @ForAll NaturalLanguage language,
            @ForAll @CharRange(from = 'a', to = 'z') @StringLength(min = 3, max = 12) String word) {
        assertThat(Stemmers.of(language).starts(word)).anyMatch(word::startsWith);
    }
}
