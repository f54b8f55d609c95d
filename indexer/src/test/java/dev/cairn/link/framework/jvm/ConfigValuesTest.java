package dev.cairn.link.framework.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.catalog.Endpoint;
import dev.cairn.format.secrets.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ConfigValuesTest {
    @Test
    void yamlAndPropertiesGiveTheSameKeys() {
        Random random = new Random(15);
        for (int round = 0; round < 200; round++) {
            StringBuilder yaml = new StringBuilder();
            List<String> names = new ArrayList<>();
            for (int depth = 0; depth <= random.nextInt(6); depth++) {
                names.add("k" + random.nextInt(9));
                yaml.append("\n" + "  ".repeat(depth) + names.get(depth) + ":");
            }
            String key = String.join(".", names);
            assertThat(ConfigValues.parse("a.yml", yaml + " [x, y]"))
                    .isEqualTo(ConfigValues.parse("a.properties", "%s[0]=x\n%s[1]: y".formatted(key, key)))
                    .containsExactly(Map.of(key + "[0]", "x", key + "[1]", "y"));
        }
    }

    @Test
    void whatIsMaskedOrFilledInByTheBuildIsNotKnown() {
        assertThat(ConfigValues.parse("a.yml", "a: " + Secrets.MASK + "\nb: @project.name@"))
                .containsExactly(Map.of("a", Endpoint.UNKNOWN, "b", Endpoint.UNKNOWN));
    }

    @Test
    void documentsBeforeAnErrorAreKept() {
        assertThat(ConfigValues.parse("a.yml", "a: 1\n---\nb: [")).containsExactly(Map.of("a", "1"));
    }

    @Test
    void aMappingThatHoldsItselfEnds() {
        assertThat(ConfigValues.parse("a.yml", "a: &x {v: 1, b: *x, c: *x}").get(0))
                .containsEntry("a.v", "1")
                .hasSizeLessThan(50_000);
    }
}
