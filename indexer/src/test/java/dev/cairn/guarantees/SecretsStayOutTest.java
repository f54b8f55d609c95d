package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.read.ListAppender;
import dev.cairn.TestEngine;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.core.Json;
import dev.cairn.model.embed.StandInEmbeddingServer;
import dev.cairn.projection.words.WordIndex;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;

class SecretsStayOutTest {
    /** In every secret, and a word of its own to any analyser. */
    private static final String MARK = "zebrakoalaq";

    private static final String KEY_BODY = ("MIIE/" + MARK + "/9Qx7".repeat(10) + "\n").repeat(4);
    private static final String KEY = "-----BEGIN PRIVATE KEY-----\n" + KEY_BODY + "-----END PRIVATE KEY-----\n";
    private static final Map<String, String> FILES = Map.of(
            "application.yml", "datasource:\n  password: 7" + MARK + "7\n  host: warehouse\n",
            "broken.yml", "password: 7" + MARK + "7\n  : [warehouse\n",
            ".env", "WAREHOUSE_LOGIN=7" + MARK + "7\n",
            "application.yml~", "datasource:\n  password: " + MARK + "\n  host: warehouse\n",
            "grants.sql", "CREATE USER warehouse IDENTIFIED BY '" + MARK + "';\n",
            "settings.py", "WAREHOUSE_SECRET_KEY = (\n    'k3$(x9%(2m" + MARK + "'\n)\n",
            "setup.md", "# Setup\n\nThe warehouse signs with this:\n\n" + KEY,
            "Client.java",
                    "class Client {\n  static final String API_KEY = \"7%s7\";\n  void warehouse() {}\n}\n"
                            .formatted(MARK),
            "client.py", "def warehouse(token=\"ghp" + "_7" + MARK + "7".repeat(24) + "\"):\n    pass\n");

    private final Logger logger = (Logger) LoggerFactory.getLogger("dev.cairn");
    private final ListAppender<ILoggingEvent> log = new ListAppender<>();

    @TempDir
    Path scratch;

    @BeforeEach
    void listenToTheLog() {
        log.start();
        logger.addAppender(log);
        logger.setLevel(Level.TRACE);
        logger.setAdditive(false);
    }

    @AfterEach
    void stopListening() {
        logger.detachAppender(log);
        logger.setLevel(null);
        logger.setAdditive(true);
    }

    @Test
    void secretsReachNoReplyStoreLogOrProvider() throws IOException {
        Map<String, Object> places = new LinkedHashMap<>();
        try (StandInEmbeddingServer provider = new StandInEmbeddingServer();
                TestEngine project = new TestEngine(scratch)) {
            FILES.forEach(project::write);
            project.write("server.pem", KEY).write("innocent.txt", KEY).start(provider.variables("openai", "k"));

            places.put("replies", replies(project));
            project.close();
            places.put("provider", provider.requests);
            places.put("catalog", StoredText.catalog(project.stores()));
            places.put("words", StoredText.terms(project.stores().resolve(WordIndex.NAME)));
            places.put("files and log", StoredText.under(project.data.home()) + logged());
        }

        places.forEach((place, content) -> {
            String text = content.toString().toLowerCase(Locale.ROOT);
            assertThat(text.contains("warehous"))
                    .as("%s holds the harmless word", place)
                    .isTrue();
            assertThat(text.contains(MARK)).as("%s holds a secret", place).isFalse();
        });
    }

    private static String replies(TestEngine project) {
        List<Object> replies = new ArrayList<>(List.of(project.settle(), project.search("warehouse password key")));
        for (String path : FILES.keySet()) {
            ReadResult read = project.read(ReadRequest.ofPath(path));
            assertThat(read.text()).contains("[masked]");
            assertThat(read.totalLines()).isEqualTo(FILES.get(path).lines().count());
            replies.add(read);
            replies.add(project.graph(path, GraphRequest.Relation.OUTLINE));
        }
        for (String path : List.of("server.pem", "innocent.txt")) {
            assertThatThrownBy(() -> project.read(ReadRequest.ofPath(path))).hasMessageContaining("never read");
        }
        assertThat(project.grep(MARK)).isEmpty();
        return Json.write(replies);
    }

    private String logged() {
        return List.copyOf(log.list).stream()
                .map(event -> event.getFormattedMessage() + ThrowableProxyUtil.asString(event.getThrowableProxy()))
                .collect(Collectors.joining("\n"));
    }
}
