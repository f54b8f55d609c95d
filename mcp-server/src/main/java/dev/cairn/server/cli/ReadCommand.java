package dev.cairn.server.cli;

import dev.cairn.server.tools.Tools;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The read tool, which takes its targets without a name too. */
final class ReadCommand extends QueryCommand {
    ReadCommand() {
        super(Tools.READ, "Read symbols, sections, lines or pages.");
    }

    @Override
    boolean takesSeveral() {
        return true;
    }

    @Override
    void putWords(List<String> words, Map<String, Object> given) {
        List<String> named = option("--targets", List.of());
        if (words.size() == 1) {
            super.putWords(words, given);
        } else {
            given.put("targets", Stream.concat(words.stream(), named.stream()).toList());
        }
    }
}
