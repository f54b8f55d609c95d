package dev.cairn.media;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Confidence;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.MomentsResult.Moment;
import dev.cairn.api.Reply;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Denials, numbers, quotations and speakers are honoured, or the answer is not sure. */
class MomentConditionsTest {
    private static StandInStudio studio;

    @BeforeAll
    static void analyse(@TempDir Path folder) throws IOException {
        studio = new StandInStudio(folder);
        studio.film(
                "street.mp4",
                100,
                "OBJECTS|0|4|red|person|0.99",
                "OBJECTS|0|4|white|car|0.99",
                "OBJECTS|4|8|red|person|0.99",
                "OBJECTS|4|8|white|car|0.99",
                "OBJECTS|8|10|red|person|0.99",
                "OBJECTS|30|34|red|person|0.95",
                "OBJECTS|30|34|blue|person|0.95",
                "OBJECTS|30|34|orange|car|0.95",
                "OBJECTS|60|64|brown|dog|0.99",
                "OBJECTS|60|64|green|bench|0.99");
        studio.film(
                "talk.mp4",
                100,
                "SPEECH|10|12|People told us that the monthly price is too high.|Ana Sílvia",
                "SPEECH|20|24|The full migration of the billing database took three hours.|Diana",
                "SPEECH|30|34|We will ship the mobile application this spring.|Ana Sílvia",
                "SPEECH|40|44|We don't release without a review.|Diana",
                "SPEECH|50|54|The mobile application is slow.|Diana");
        studio.film(
                "field.mp4",
                100,
                "OBJECTS|0|4|brown|horse|0.99",
                "OBJECTS|0|4|red|bus|0.99",
                "OBJECTS|4|8|brown|horse|0.99",
                "OBJECTS|8|12|brown|horse|0.99",
                "OBJECTS|8|12|red|bus|0.99",
                "OBJECTS|20|24|orange|orange|0.99",
                "OBJECTS|20|24|yellow|banana|0.99",
                "OBJECTS|30|34|white|sheep|0.99",
                "OBJECTS|34|38|white|sheep|0.99",
                "OBJECTS|34|38|black|sheep|0.99",
                "OBJECTS|38|42|white|sheep|0.99",
                "OBJECTS|50|70|white|cow|0.99",
                "OBJECTS|70|80|white|cow|0.99",
                "OBJECTS|70|80|brown|bird|0.99",
                "OBJECTS|80|84|white|cow|0.99");
        studio.analyse();
    }

    @AfterAll
    static void close() {
        studio.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a person without a car                  |  8 | 10
        a person and no cars or dogs            |  8 | 10
        uma pessoa sem carro                    |  8 | 10
        two people                              | 30 | 34
        2 people                                | 30 | 34
        duas pessoas                            | 30 | 34
        one person and a car                    |  0 |  8
        um carro branco                         |  0 |  8
        a shot of a white car                   |  0 |  8
        an orange and a banana                  | 20 | 24
        um carro laranja                        | 30 | 34
        uma pessoa de azul                      | 30 | 34
        um cão no banco de jardim               | 60 | 64
        people told us the price is "too high"  | 10 | 12
        the migration took 3 hours              | 20 | 24
        we don't release without a review       | 40 | 44
        """)
    void honours(String query, double start, double end) {
        MomentsResult found = studio.find(query);

        assertThat(found.results().get(0))
                .extracting(Moment::startS, Moment::endS)
                .containsExactly(start, end);
        assertThat(found.confidence()).isEqualTo(Confidence.HIGH);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a dog without a bench",
                "a person without a jacket",
                "a person not wearing a hat",
                "five people",
                "30 people",
                "more than two people",
                "one man and one woman",
                "two sheep",
                "a horse without a bus",
                "a horse without a dog or a bus",
                "a horse without dogs or red buses",
                "a horse, no red bus",
                "um cavalo sem um cão ou um ônibus",
                "a horse without a dog and a bus",
                "a car by a white wall",
                "um carro junto a uma parede branca",
                "we will ship two mobile application this spring",
                "três cães",
                "um carro verde",
                "people told us that the monthly price is \"too low\"",
                "people told us that the monthly price is “very high”",
                "people told us that the monthly price is too low",
                "the full migration of the billing database took five hours",
                "we will not ship the mobile application this spring",
                "we won't ship the mobile application this spring"
            })
    void isNotSureOfTheOpposite(String query) {
        assertThat(studio.find(query).confidence()).isNotEqualTo(Confidence.HIGH);
    }

    @Test
    void aConditionIsCheckedWithinTheTimeAskedFor() {
        MomentsRequest later = new MomentsRequest("a cow without a bird", null, 8, null, null, 75.0, null, null, false);

        assertThat(studio.search(later).result().results())
                .extracting(Moment::startS)
                .containsExactly(80.0);
    }

    @Test
    void theSummaryIsOfThePartThatMeetsTheQuery() {
        assertThat(studio.find("a person without a car").results().get(0).summary())
                .isEqualTo("a person in red");
    }

    @Test
    void aSpeakerIsFoundByAnyWholePartOfTheName() {
        for (String name : List.of("ana", "SILVIA", "Ana Sílvia")) {
            assertThat(saidBy(name).result().results())
                    .singleElement()
                    .satisfies(moment -> assertThat(moment.evidence())
                            .singleElement()
                            .returns(30.0, MomentsResult.Evidence::startS)
                            .returns("Ana Sílvia", MomentsResult.Evidence::speaker));
        }
        assertThat(saidBy("Bob").result().results()).isEmpty();
        assertThat(saidBy("Bob").notes()).anyMatch(note -> note.contains("Ana Sílvia") && note.contains("Diana"));
    }

    private static Reply<MomentsResult> saidBy(String name) {
        return studio.search(
                new MomentsRequest("mobile application", null, 8, null, null, null, null, null, false, null, name));
    }
}
