package dev.cairn.query.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.api.AskRequest;
import dev.cairn.api.AskResult;
import dev.cairn.api.Call;
import dev.cairn.api.Confidence;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** English code, with documents in several languages beside it. */
class LanguagesTest {
    @TempDir
    static Path scratch;

    static TestEngine engine;

    @BeforeAll
    static void index() {
        engine = new TestEngine(scratch)
                .config("{" + TestEngine.SUBTITLES_ONLY + "}")
                .recording("talk", "Hoje vamos falar dos salões e das exposições")
                .write("pt.md", "As reuniões do conselho são às segundas, e as atas ficam arquivadas na secretaria.\n")
                .write(
                        "ferias.md",
                        "Os trabalhadores pedem as férias ao chefe de equipa, que as aprova em três dias.\n")
                .write("es.txt", "Los lápices y las luces del almacén se compran cuando hay presupuesto.\n")
                .write("fr.txt", "Les journaux sont rangés dans les locaux avec les chevaux.\n")
                .write(
                        "de.txt",
                        "Die Verträge und die Bücher liegen im Schrank, weil die Kündigungsfrist für das Lager läuft.\n")
                .write("it.txt", "Le biblioteche della città sono chiuse per tutti gli studenti.\n")
                .write("nl.txt", "De vergaderingen zijn niet op het kantoor, maar bij een klant.\n")
                .write("sv.txt", "Fakturorna och kvittona är inte betalda, för att banken har stängt.\n")
                .write("ru.txt", "Мы не нашли договоров, но они были в архиве.\n")
                .write("title.md", "# Inspeções\n")
                .write("rows.csv", "artigo,total\nbotões,12\n")
                .write(
                        "both.md",
                        "The lift is out of order, and we are sorry.\nOs elevadores estão parados, mas não por muito tempo.\n")
                .write(
                        "tax.py",
                        "def total(items):\n    # Soma os valores que não foram pagos pelos fornecedores\n    return sum(items)\n")
                .write("copy.py", "import os\n\n\ndef copy_bin_dir(target):\n    return os.path.join(target, 'bin')\n");
        IntStream.range(0, 8)
                .forEach(i -> engine.write(
                        "retry" + i + ".py", "def retry_upload(attempts):\n    return attempts + " + i + "\n"));
        engine.start().analyse();
    }

    @AfterAll
    static void close() {
        engine.close();
    }

    @ParameterizedTest
    @CsvSource({
        "reunião, pt.md",
        "reuniao, pt.md",
        "REUNIÃO, pt.md",
        "reunia\u0303o, pt.md",
        "ata reunião, pt.md",
        "lápiz, es.txt",
        "journal, fr.txt",
        "cheval, fr.txt",
        "Vertrag, de.txt",
        "Buch, de.txt",
        "Vertraege, de.txt",
        "Frist, de.txt",
        "Kündigung, de.txt",
        "Lagerschrank, de.txt",
        "biblioteca, it.txt",
        "vergadering, nl.txt",
        "faktura, sv.txt",
        "договор, ru.txt",
        "exposição, talk.wav",
        "inspeção, title.md",
        "inspecao, title.md",
        "botão, rows.csv",
        "elevador, both.md",
        "fornecedor, tax.py"
    })
    void findsAnotherFormOfAWord(String query, String path) {
        SearchResult.Hit best = engine.search(query).results().get(0);

        assertThat(best.path()).isEqualTo(path);
        assertThat(best.matched()).contains("words");
    }

    @Test
    void anotherFormIsAsSureAsTheWordItself() {
        assertThat(engine.search("reunião").confidence()).isEqualTo(Confidence.HIGH);
    }

    @ParameterizedTest
    @CsvSource({
        "Onde é que fica arquivada a ata de uma reunião?, pt.md",
        "Quem aprova as férias de um trabalhador?, ferias.md",
        "QUEM APROVA AS FÉRIAS DOS TRABALHADORES NOVOS?, ferias.md",
        "Wo liegt der Vertrag?, de.txt",
        "¿Cuándo se compra un lápiz?, es.txt",
        "Où est rangé le journal ?, fr.txt"
    })
    void answersAQuestionInTheLanguageOfADocument(String question, String path) {
        AskResult answer = ask(question);

        assertThat(answer.declined()).isFalse();
        assertThat(answer.sources().get(0).path()).isEqualTo(path);
        assertThat(advice(question)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Qual é o salário de um trabalhador da fábrica?",
                "Wie hoch ist die Miete für das Büro?",
                "Quem aprova as férias dos trabalhadores da Petrobras?"
            })
    void declinesAQuestionThatSharesOnlyItsLanguage(String question) {
        assertThat(ask(question).declined()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Onde é repetido um envio que falhou?", "Wo wird das Hochladen wiederholt?", "上传失败后在哪里重试"})
    void namesTheCommandForAQuestionInAnotherLanguage(String question) {
        assertThat(advice(question))
                .singleElement()
                .asString()
                .contains("`cairn models use multilingual-minilm --root " + engine.root + "`");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "how is an upload retried?",
                "copy bin dir",
                "os path join",
                "retry_upload",
                "del todo[la] = el",
                "reunião"
            })
    void givesNoAdviceForCodeOrEnglish(String query) {
        assertThat(advice(query)).isEmpty();
    }

    @Test
    void answersAQuestionInAnotherLanguageThatNamesASymbol() {
        AskResult answer = ask("Qual é a finalidade da função copy_bin_dir?");

        assertThat(answer.declined()).isFalse();
        assertThat(answer.sources().get(0).path()).isEqualTo("copy.py");
    }

    @Test
    void findsAMomentByAnotherFormOfItsWords() {
        for (String query : List.of("salão", "onde é que está a exposição do salão?")) {
            MomentsResult found = engine.moments(query);

            assertThat(found.confidence()).as(query).isEqualTo(Confidence.HIGH);
            assertThat(found.results().get(0).path()).isEqualTo("talk.wav");
        }
    }

    @Test
    void keepsWordsOfCodeThatAreStopWordsElsewhere() {
        assertThat(engine.search("bin dir").results().get(0).path()).isEqualTo("copy.py");
        assertThat(SearchQuery.of("copy bin dir", false, new FolderLanguages(Map.of())).keywords)
                .containsExactly("copy", "bin", "dir");
    }

    private static AskResult ask(String question) {
        return engine.session()
                .ask(AskRequest.of(question), Call.plain(), piece -> {})
                .result();
    }

    private static List<String> advice(String query) {
        return engine.session().search(SearchRequest.of(query), Call.plain()).notes().stream()
                .filter(note -> note.contains("multilingual"))
                .toList();
    }
}
