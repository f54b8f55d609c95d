package dev.cairn.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NaturalLanguageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            en | eng | How do I change the password of a user?
            pt | por | A reunião de março não tem ata, mas foi gravada.
            pt | por | A reuniao de marco nao tem ata, mas foi gravada.
            es | spa | ¿Dónde está el acta de la reunión?
            fr | fra | Comment changer l'heure du système ?
            de | deu | Warum wurde die Sitzung verschoben?
            it | ita | Dove sono i verbali della riunione?
            nl | nld | Waarom is het overleg niet doorgegaan?
            sv | swe | Varför är mötet inte inspelat?
            ru | rus | Почему встреча не была записана?
            """)
    void tellsASentenceByItsStopWords(String iso, String tesseract, String text) {
        assertThat(NaturalLanguage.of(text).map(language -> language.iso() + " " + language.tesseract()))
                .contains(iso + " " + tesseract);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "reunião", "import os", "com.example.de.Parser", "12 34", "de la"})
    void doesNotGuessFromTooLittle(String text) {
        assertThat(NaturalLanguage.of(text)).isEmpty();
    }
}
