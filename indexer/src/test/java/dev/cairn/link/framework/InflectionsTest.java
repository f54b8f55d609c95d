package dev.cairn.link.framework;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InflectionsTest {
    @ParameterizedTest
    @CsvSource({
        "user,users",
        "api_key,api_keys",
        "time_entry,time_entries",
        "status,statuses",
        "address,addresses",
        "search,searches",
        "response,responses",
        "sales_person,sales_people",
        "news,news"
    })
    void eachFormGivesTheOtherAndKeepsItself(String singular, String plural) {
        assertThat(Inflections.plural(singular))
                .isEqualTo(Inflections.plural(plural))
                .isEqualTo(plural);
        assertThat(Inflections.singular(plural))
                .isEqualTo(Inflections.singular(singular))
                .isEqualTo(singular);
    }
}
