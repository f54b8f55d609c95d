package dev.cairn.server.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HookEntriesTest {
    private static final HookEntries CLAUDE = HookEntries.required(Client.CLAUDE_CODE);
    private static final String OWN = "/opt/cairn/bin/cairn hook --root /shop";

    @Property(tries = 300, seed = "1")
    void theUsersOwnHooksStayAsTheyWereWritten(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> gaps = List.of("", " ", "\n  ", "\r\n\t", " /* a, ] */ ", " // b, ]\n");
        StringBuilder text = new StringBuilder();
        String theirs = "{ \"matcher\" : \"Edit\" , \"hooks\" : [ { \"command\" : \"lint\" } ] }";
        String list = theirs + (" , " + theirs).repeat(random.nextInt(3)) + (random.nextBoolean() ? " ," : "");
        for (String token : "{ \"model\" : 1 , \"hooks\" : { \"PostToolUse\" : [ %s ] } }"
                .formatted(list)
                .split(" ")) {
            text.append(token).append(gaps.get(random.nextInt(gaps.size())));
        }
        JsonNode before = new JsonEditor().read(text.toString());

        String added = CLAUDE.put(text.toString(), OWN);
        String removed = CLAUDE.remove(added);

        assertThat(new JsonEditor().read(added).at("/hooks/PostToolUse"))
                .hasSize(before.at("/hooks/PostToolUse").size() + 1)
                .startsWith(before.at("/hooks/PostToolUse/0"));
        assertThat(CLAUDE.put(added, OWN)).isEqualTo(added);
        assertThat(removed).isEqualToIgnoringWhitespace(text);
        assertThat(new JsonEditor().read(removed).toString()).isEqualTo(before.toString());
    }

    @Test
    void aMovedInstallationChangesOnlyTheCommands() {
        String edited = CLAUDE.put("", OWN).replace("\"timeout\": 5", "\"timeout\": 9");

        assertThat(CLAUDE.put(edited, "/new/bin/cairn hook")).isEqualTo(edited.replace(OWN, "/new/bin/cairn hook"));
    }

    @Test
    void aCommandThatTheUserPutBesideCairnsStays() {
        String text = "{\"hooks\": {\"Stop\": [{\"hooks\": [{\"command\": \"lint\"}, {\"command\": \"%s\"}]}]}}";

        assertThat(CLAUDE.remove(text.formatted(OWN)))
                .isEqualTo("{\"hooks\": {\"Stop\": [{\"hooks\": [{\"command\": \"lint\"}]}]}}");
    }

    @Test
    void hooksOfAnotherShapeAndAClientWithNoneAreRefused() {
        assertThatThrownBy(() -> CLAUDE.put("{\"hooks\": {\"PostToolUse\": {}}}", OWN))
                .hasMessageContaining("`hooks.PostToolUse` is not a list");
        assertThatThrownBy(() -> CLAUDE.put("{\"hooks\": []}", OWN)).hasMessageContaining("`hooks` is not a set");
        assertThatThrownBy(() -> HookEntries.required(Client.CLAUDE_DESKTOP)).hasMessageContaining("has no hooks");
    }
}
