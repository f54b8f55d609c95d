package dev.cairn.server.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.CairnException;
import dev.cairn.core.Json;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArgumentsTest {
    @SuppressWarnings("unchecked")
    private static Arguments search(String json) {
        return Arguments.check(Tools.SEARCH, Json.read(json.replace('\'', '"'), Map.class));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {}                             | `query` is missing
            {'query': ''}                  | `query` is empty
            {'query': 7}                   | `query` must be a string, but is 7
            {'query': 'a', 'limit': '3'}   | `limit` must be an integer of at least 1, but is "3"
            {'query': 'a', 'limit': 1.5}   | `limit` must be an integer
            {'query': 'a', 'offset': -1}   | `offset` must be an integer of at least 0
            {'query': 'a', 'depth': 3}     | `depth` must be an integer from 0 to 2
            {'query': 'a', 'exact': 'yes'} | `exact` must be true or false
            {'query': 'a', 'exclude': [1]} | `exclude` must be a list of strings
            {'query': 'a', 'tests': 'no'}  | `tests` must be one of include, exclude, only
            {'query': 'a', 'top_k': 3}     | has no argument `top_k`. Its arguments are query, limit,
            """)
    void aWrongArgumentIsNamed(String json, String message) {
        assertThatThrownBy(() -> search(json))
                .isInstanceOf(CairnException.class)
                .hasMessageContaining(message);
    }

    @Test
    void whatModelsCommonlySendIsUnderstood() {
        Arguments arguments =
                search("{'query': 'a', 'path': '', 'root': null, 'limit': 3.0, 'exclude': '*.md', 'format': 'JSON'}");

        assertThat(arguments.text("path")).isNull();
        assertThat(arguments.integer("limit")).isEqualTo(3);
        assertThat(arguments.texts("exclude")).containsExactly("*.md");
        assertThat(arguments.json()).isTrue();
    }

    @Test
    void ceilingsHoldForAgentsButNotForPeople() {
        Map<String, Object> given = Map.of("path", ".", "wait_seconds", 600, "max_chars", 1e12);

        assertThat(Tools.INDEX.request(Arguments.check(Tools.INDEX, given)).waitSeconds())
                .isEqualTo(45);
        assertThat(Arguments.check(Tools.INDEX, given).envelope().maxChars()).isEqualTo(200_000);
        assertThat(Tools.INDEX
                        .request(Arguments.checkUncapped(Tools.INDEX, given))
                        .waitSeconds())
                .isEqualTo(600);
    }
}
