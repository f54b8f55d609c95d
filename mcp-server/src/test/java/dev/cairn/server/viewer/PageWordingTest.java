package dev.cairn.server.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.server.tools.Parameter;
import dev.cairn.server.tools.Tool;
import dev.cairn.server.tools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageWordingTest {
    private static final List<Path> SOURCES = Stream.of(
                    "../indexer/src/main/java",
                    "src/main/java/dev/cairn/server/engine",
                    "src/main/java/dev/cairn/server/export",
                    "src/main/java/dev/cairn/server/runtime",
                    "src/main/java/dev/cairn/server/viewer")
            .map(Path::of)
            .toList();

    private static final Pattern LITERAL = Pattern.compile("\"((?:[^\"\\\\]|\\\\.)*+)\"");

    /** A tool, an argument with or without a value, or one of Cairn's flags. */
    private static final Pattern AGENT_WORDS = Pattern.compile(String.join(
            "|",
            Tools.ALL.stream()
                    .map(Tool::name)
                    .filter(name -> name.contains("_"))
                    .collect(Collectors.joining("|")),
            Tools.ALL.stream()
                    .flatMap(tool -> tool.parameters().stream())
                    .map(Parameter::name)
                    .collect(Collectors.joining("|", "`(?:", ")[`:]")),
            "\\b(?:kind|video|relation): \\w|\\b(?:offset|limit)=|max_chars|as the (?:root|target)|server's arguments",
            "--(?:allow|root|fix|fps|limit|handles|video|transcripts)\\b"));

    /** Messages about replicas, publishing, the doctor, and arguments that the page never sends. */
    private static final Pattern NEVER_SHOWN = Pattern.compile(String.join(
            "|",
            "[Ss]napshot|replica|[Pp]ublish|^\\. Run `cairn doctor|`like` cannot be used here|--port",
            "`(?:base|run_id|targets|depth|offset|min_confidence)`|`include` and `exclude`",
            "^`target` is missing|takes no `to`"));

    @Test
    void noMessageOfTheEngineNamesAToolAnArgumentOrAFlag() throws IOException {
        List<String> messages = sentencesInTheSources().stream()
                .filter(message -> AGENT_WORDS.matcher(message).find())
                .filter(message -> !NEVER_SHOWN.matcher(message).find())
                .toList();

        assertThat(messages).hasSizeGreaterThan(50);
        assertThat(messages.stream().map(PageWording::of))
                .as("messages that need a rule in page-wording.txt")
                .noneMatch(message -> AGENT_WORDS.matcher(message).find());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            The filters leave none of the 9 indexed files. Check `path`, `kind`. | The filters leave none of the 9 indexed files. Check the file filter, and what you search in.
            `query` has 100001 characters, over the limit.                       | The search has 100001 characters, over the limit.
            `question` is missing. Give: A question in plain words.              | The question is missing. Type one.
            Run `cairn models use e5 --root /a --root '/b c'`, and ask again.    | Run `cairn models use e5` in the folder, and search again.
            Not indexed: index_status.pdf; index_status says why.                | Not indexed: index_status.pdf; the Index view says why.
            """)
    void rewordsMessagesThatArePutTogetherFromParts(String message, String worded) {
        assertThat(PageWording.of(message)).isEqualTo(worded);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "No indexed symbol or file is named `index_folder`.",
                "`limit` is a setting, not a symbol.",
                "`query` has 3 meanings: a.py:1, b.py:1, c.py:1.",
                "`path` is also a folder. Give `path/` for that."
            })
    void keepsAUsersNamesInAMessage(String message) {
        assertThat(PageWording.of(message)).isEqualTo(message);
    }

    @Test
    void rewordsOnlyTheFieldsThatTheEngineWrites() {
        String reply = """
                {"notes":["%s"],"folders":[{"problems":[{"reason":"%1$s"}]}],"results":[{"snippet":"%s"}]}""";
        String said = "Call index_folder with it first.";

        assertThat(PageWording.inReply(reply.formatted(said, said)))
                .isEqualTo(reply.formatted("Add it in the Index view.", said));
    }

    /** String literals of several words, with their placeholders filled in. */
    private static List<String> sentencesInTheSources() throws IOException {
        List<String> sentences = new ArrayList<>();
        for (Path source : SOURCES) {
            try (Stream<Path> files = Files.walk(source)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    Files.readAllLines(file).stream()
                            .filter(line -> !line.matches("\\s*(\\*|/\\*|//).*"))
                            .flatMap(line -> LITERAL.matcher(line).results())
                            .map(literal -> literal.group(1).replaceAll("%(\\d\\$)?,?[sd]", "7"))
                            .filter(text -> text.strip().contains(" "))
                            .forEach(sentences::add);
                }
            }
        }
        return sentences;
    }
}
