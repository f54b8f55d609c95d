package dev.cairn.server.cli;

import dev.cairn.api.Call;
import dev.cairn.api.Session;
import dev.cairn.server.tools.Arguments;
import dev.cairn.server.tools.Tools;
import java.util.Map;

/** The status tool, over every folder of the data directory. */
final class StatusCommand extends ToolCommand {
    StatusCommand() {
        super(Tools.STATUS, "Show every indexed folder, or one folder or file.");
    }

    @Override
    int run(Map<String, Object> given, Terminal terminal) {
        if (given.containsKey("root")) {
            given.putIfAbsent("path", ".");
        }
        resolvePath(given);

        Arguments arguments = Arguments.checkUncapped(tool, given);
        try (Session session = Environment.unrestrictedSession()) {
            terminal.println(tool.run(session, arguments, Call.plain()).text());
        }
        return 0;
    }
}
