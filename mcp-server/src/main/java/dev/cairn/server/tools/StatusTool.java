package dev.cairn.server.tools;

import dev.cairn.api.Call;
import dev.cairn.api.Session;
import dev.cairn.api.StatusRequest;
import dev.cairn.server.render.StatusReply;

/** Reports on folders, a run or one file. */
public final class StatusTool extends Tool {
    StatusTool() {
        super(
                "index_status",
                "Show the indexed folders, their progress and problems, or why one file is or is not indexed.",
                Parameter.text("path", "A folder or one file"),
                Parameter.text("run_id", "From index_folder"));
    }

    @Override
    public ToolReply run(Session session, Arguments arguments, Call call) {
        StatusRequest request =
                new StatusRequest(arguments.text("run_id"), arguments.text("path"), arguments.text("root"));
        return ToolReply.of(StatusReply.write(session.status(request), arguments.envelope()));
    }
}
