package dev.cairn.source.git;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.source.git.LoggedCommit.FileChange;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.eclipse.jgit.util.QuotedString;

class LogOutputTest {
    /** Texts that look like git's own output. */
    @Provide
    Arbitrary<String> lines() {
        return Arbitraries.of(
                        "diff --git a/x b/x",
                        "-- a/x",
                        "++ b/x",
                        "@@ -1 +1 @@",
                        "M",
                        "R100",
                        " ",
                        "\t",
                        "é",
                        "\"",
                        "\\",
                        "\r")
                .list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .map(parts -> String.join("", parts));
    }

    @Provide
    Arbitrary<List<String>> texts() {
        return lines().list().ofMinSize(1).ofMaxSize(6);
    }

    @Property(seed = "17", tries = 300)
    void noMessageOrPathIsTakenForAnotherField(
            @ForAll("texts") List<String> lines, @ForAll("lines") String from, @ForAll("lines") String to) {
        String message = String.join("\n", lines);
        String output = header(message) + "\0\nR090\0%s\0%s\0D\0%s\0".formatted(from, to, from) + header("Next");

        assertThat(LogOutput.parse(output).stream().map(LogOutput.Entry::withChanges))
                .containsExactly(
                        new LoggedCommit(
                                "hash",
                                "date",
                                "Ada",
                                message,
                                List.of(new FileChange(from, to), new FileChange(from, null))),
                        new LoggedCommit("hash", "date", "Ada", "Next", List.of()));
    }

    @Property(seed = "17", tries = 300)
    void outputThatIsCutHasOnlyWholeMessages(@ForAll("lines") String message, @ForAll @IntRange(max = 200) int length) {
        String output = header(message).repeat(2);
        int cut = Math.min(length, output.length());

        assertThat(LogOutput.parse(output.substring(0, cut)))
                .hasSize(cut / header(message).length())
                .allMatch(entry -> entry.commit().message().equals(message));
    }

    @Property(seed = "17", tries = 300)
    void noChangedLineIsTakenForAHeader(
            @ForAll("texts") List<String> removed, @ForAll("texts") List<String> added, @ForAll("lines") String path) {
        String patch =
                "diff --git a/x b/x\n--- /dev/null\n+++ %s\n@@ -7,2 +7,2 @@ heading\n%s%s\\ No newline at end of file\n"
                        .formatted(QuotedString.GIT_PATH.quote("b/" + path), signed("-", removed), signed("+", added));

        assertThat(Hunk.allIn(patch + patch)).hasSize(2).allSatisfy(hunk -> {
            assertThat(hunk.before()).isNull();
            assertThat(hunk.after()).isEqualTo(path);
            assertThat(hunk.linesOf("-")).isEqualTo(removed);
            assertThat(hunk.linesOf("+")).isEqualTo(added);
        });
    }

    private static String header(String message) {
        return LogOutput.FORMAT
                .substring("--format=".length())
                .replace("%x00", "\0")
                .replace("%H", "hash")
                .replace("%aI", "date")
                .replace("%an", "Ada")
                .replace("%B", message);
    }

    private static String signed(String sign, List<String> lines) {
        return lines.stream().map(line -> sign + line + "\n").collect(Collectors.joining());
    }
}
