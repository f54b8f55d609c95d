package dev.cairn.server.cli;

import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Reply;
import dev.cairn.api.Session;
import dev.cairn.server.render.Diagram;
import dev.cairn.server.render.GraphReply;
import dev.cairn.server.tools.Arguments;
import dev.cairn.server.tools.Tools;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Model.OptionSpec;

/** The graph tool, which here can also draw. */
final class GraphCommand extends QueryCommand {
    GraphCommand() {
        super(
                Tools.GRAPH,
                "Show the map, routes, callers, paths, unused code and a change's impact.",
                "mermaid",
                "dot");
    }

    @Override
    List<OptionSpec> ownOptions() {
        OptionSpec with =
                foldersOption("--with", "Another repository, whose requests, events and packages are joined.");
        return Stream.concat(Stream.of(with), super.ownOptions().stream()).toList();
    }

    @Override
    List<Path> siblings() {
        return folders("--with");
    }

    @Override
    String answer(Session session, Arguments arguments, Call call, Terminal terminal) {
        if (format().equals("text") || arguments.json()) {
            return super.answer(session, arguments, call, terminal);
        }
        GraphRequest request = Tools.GRAPH.request(arguments);
        Reply<GraphResult> reply = session.graph(request, call);
        GraphResult result = reply.result();
        if (result.candidates() != null) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    GraphReply.write(request, result.withAnswers(null), arguments.envelope(reply)));
        }
        reply.notes().forEach(terminal::note);
        if (result.truncated()) {
            terminal.note("The diagram is not the whole graph. Raise --limit for more.");
        }
        return Diagram.valueOf(format().toUpperCase(Locale.ROOT)).draw(result);
    }
}
