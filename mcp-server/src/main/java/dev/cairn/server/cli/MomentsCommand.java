package dev.cairn.server.cli;

import dev.cairn.api.Call;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Reply;
import dev.cairn.api.Session;
import dev.cairn.query.moments.MarkerLists;
import dev.cairn.server.tools.Arguments;
import dev.cairn.server.tools.Tools;
import java.util.List;
import picocli.CommandLine.Model.OptionSpec;

/** The moments tool, which here can also export to a spreadsheet or a video editor. */
final class MomentsCommand extends QueryCommand {
    MomentsCommand() {
        super(Tools.MOMENTS, "Find moments in video and audio.", "csv", "edl");
    }

    @Override
    List<OptionSpec> ownOptions() {
        return List.of(OptionSpec.builder("--fps")
                .type(Integer.class)
                .paramLabel("N")
                .description("Frame rate of an EDL's timecodes (" + MarkerLists.DEFAULT_FRAME_RATE + ").")
                .build());
    }

    @Override
    String answer(Session session, Arguments arguments, Call call, Terminal terminal) {
        if (format().equals("text") || arguments.json()) {
            return super.answer(session, arguments, call, terminal);
        }
        MomentsRequest request = Tools.MOMENTS.request(arguments);
        Reply<MomentsResult> reply = session.moments(request, call);
        reply.notes().forEach(terminal::note);
        return format().equals("csv")
                ? MarkerLists.csv(reply.result())
                : MarkerLists.edl(reply.result(), request.query(), option("--fps", MarkerLists.DEFAULT_FRAME_RATE));
    }
}
