package dev.cairn.format.secrets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GeneratedSecretsTest {
    @Test
    void masksAtLeast995InAThousand() {
        assertThat(GeneratedSecrets.leaks(Placement.all(), GeneratedSecrets.SEED, GeneratedSecrets.COUNT))
                .hasSizeLessThanOrEqualTo(GeneratedSecrets.COUNT / 200);
    }

    @Test
    void countsASecretThatShows() {
        assertThat(GeneratedSecrets.leaks(Placement.parse("=== a.py\nprint('«single»')"), 1, 100))
                .hasSizeGreaterThan(70);
    }

    @Test
    void takesNoRandomKeyForAPlaceholder() {
        Random random = new Random(2);
        for (SecretGenerator generator :
                List.of(SecretGenerator.DJANGO, SecretGenerator.DJANGO_STARTPROJECT, SecretGenerator.OPENSSL_BASE64)) {
            for (int drawn = 0; drawn < 2_000; drawn++) {
                Marked.check("settings.py", "SECRET_KEY = '«" + generator.draw(random) + "»'\n");
            }
        }
    }
}
