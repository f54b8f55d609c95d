package dev.cairn.server.tools;

import dev.cairn.api.Call;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.Mode;
import dev.cairn.api.Session;
import dev.cairn.server.render.StatusReply;

/** Starts, changes or cancels a folder's indexing. */
public final class IndexTool extends Tool {
    IndexTool() {
        super(
                "index_folder",
                "Index another allowed folder, change a folder's options (they are remembered), or cancel its run. The server's"
                        + " own folders are indexed and kept fresh without it.",
                Parameter.text("path", "A folder, or one file to refresh").mandatory(),
                Parameter.choice("mode", Mode.values(), "How much code is embedded"),
                Parameter.texts("include", "Only these globs"),
                Parameter.texts("exclude", "Globs to leave out"),
                Parameter.flag("video", "Analyse its videos too"),
                Parameter.flag("force", "Redo unchanged files"),
                Parameter.integer("wait_seconds", 0, "Seconds to wait for the end")
                        .cappedAt(45),
                Parameter.flag("cancel", "Stop this folder's run"));
    }

    @Override
    public boolean isReadOnly() {
        return false;
    }

    public IndexRequest request(Arguments arguments) {
        return new IndexRequest(
                arguments.required("path"),
                arguments.text("root"),
                arguments.choice("mode", Mode.class),
                arguments.texts("include"),
                arguments.texts("exclude"),
                arguments.optionalFlag("video"),
                arguments.flag("force"),
                arguments.integer("wait_seconds", 0),
                arguments.flag("cancel"));
    }

    @Override
    public ToolReply run(Session session, Arguments arguments, Call call) {
        return ToolReply.of(StatusReply.write(session.index(request(arguments), call), arguments.envelope()));
    }
}
