package dev.cairn.query.ask;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.AskResult;
import dev.cairn.model.chat.Tokens;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswerTextTest {
    private static final List<AskResult.Source> SOURCES = List.of(source(1, "int port = args[7];"), source(2, "Two"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            It is so [1]. Really [9].   | It is so [1]. Really.      | [9]
            Both [1, 2] and [2; 5].     | Both [1][2] and [2].       | [5]
            A range [1-2], not [0].     | A range [1][2], not.       | [0]
            So[3] and 【2】 [Source 4].  | So and [2].                | [3, 4]
            Use args[7] or `x[8]` [^1]. | Use args[7] or `x[8]` [1]. | []
            """)
    void keepsOnlyCitationsOfSources(String reply, String expected, String removed) {
        AnswerText.Checked checked = new AnswerText(SOURCES, piece -> {}).check(reply);

        assertThat(checked.text()).isEqualTo(expected);
        assertThat(checked.removed()).hasToString(removed);
    }

    @Property(tries = 300, seed = "5")
    void theStreamIsTheCheckedAnswerWhereverItIsCut(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> parts = List.of(
                "word", " ", " ", "\n", "[1]", "[9]", "[1, 33]", "`", "```", "[", "]", "args[7]", "N", ".", "<", "😀");
        String reply = random.ints(12, 0, parts.size())
                .mapToObj(parts::get)
                .collect(Collectors.joining())
                .strip();
        StringBuilder streamed = new StringBuilder();
        AnswerText text = new AnswerText(SOURCES, streamed::append);

        for (int end = 0; end < reply.length(); end += 1 + random.nextInt(3)) {
            text.show(reply.substring(0, end));
        }
        text.emit(text.check(reply).text());

        assertThat(streamed.toString()).as(reply).isEqualTo(text.check(reply).text());
    }

    @Property(tries = 200, seed = "5")
    void anExcerptIsWholeLinesWithinItsBudget(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> lines = random.ints(1 + random.nextInt(60), 0, 40)
                .mapToObj((random.nextBoolean() ? "x" : "项")::repeat)
                .toList();
        int focus = random.nextInt(lines.size());

        Excerpt excerpt = Excerpt.of(String.join("\n", lines), focus, 100, "");

        assertThat(excerpt.text()).isEqualTo(String.join("\n", lines.subList(excerpt.first(), excerpt.last() + 1)));
        assertThat(Tokens.in(excerpt.text())).isLessThanOrEqualTo(100);
        assertThat(lines.get(focus).isEmpty() || (excerpt.first() <= focus && focus <= excerpt.last()))
                .isTrue();
    }

    private static AskResult.Source source(int n, String text) {
        return new AskResult.Source(
                n,
                null,
                Path.of("/p"),
                "a.java",
                1,
                1,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                1,
                text,
                null,
                null,
                null,
                null,
                null);
    }
}
