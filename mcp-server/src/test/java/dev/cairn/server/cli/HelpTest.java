package dev.cairn.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.server.Published;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class HelpTest {
    @Test
    void everyCommandsHelpIsAsPublished() throws IOException {
        CommandLine cairn = CairnCommand.commandLine();
        StringBuilder help = new StringBuilder(cairn.getUsageMessage(CommandLine.Help.Ansi.OFF));
        cairn.getSubcommands()
                .values()
                .forEach(command -> help.append('\n').append(command.getUsageMessage(CommandLine.Help.Ansi.OFF)));

        Published.assertUnchanged("help.txt", help.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            serach x                        | cairn search or
            search                          | Missing required parameter: 'QUERY'
            search x --limit many           | 'many' is not an int
            search x --kind video           | `kind` must be one of code, docs, config
            graph x --format png            | --format must be one of text, json, mermaid, dot
            serve --bind 127.0.0.1          | Add --http PORT
            serve --http 70000              | 70000 is not a port
            """)
    void aMistakeIsNamedAndExitsWithTwo(String arguments, String message) {
        String[] args = arguments.split(" ");
        StringWriter err = new StringWriter();

        assertThat(CairnCommand.commandLine(args)
                        .setErr(new PrintWriter(err, true))
                        .execute(args))
                .isEqualTo(2);
        assertThat(err.toString()).contains(message).doesNotContain("Exception");
    }

    @Test
    void indexedTextCannotCommandTheTerminal() {
        assertThat(Terminal.printable("a\033[2J\tb\n")).isEqualTo("a\uFFFD[2J\tb\n");
    }
}
