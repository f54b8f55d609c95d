package dev.cairn.server.tools;

import dev.cairn.api.Call;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Reply;
import dev.cairn.api.Session;
import dev.cairn.server.render.ReadReply;

/** Reads a chunk, or part of a file, from the disk. */
public final class ReadTool extends Tool {
    ReadTool() {
        super(
                "read_chunk",
                "Read one symbol or section by id, or a file's lines or page, as on disk now, with line numbers. An id"
                        + " follows its symbol through edits. Also reads PDF, DOCX and a video's transcript. JSON adds a symbol's contract.",
                Parameter.text("path", "File to read, or a URL for its handler"),
                Parameter.text("id", "From a search or graph result"),
                Parameter.integer("start_line", 1, "First line, from 1"),
                Parameter.integer("end_line", 1, "Last line"),
                Parameter.integer("page", 1, "Page of a PDF"),
                Parameter.text("heading", "Section of a document"),
                Parameter.number("from_s", "Of a transcript, from this second"),
                Parameter.number("to_s", "Up to this second"),
                Parameter.integer("context_lines", 0, "Lines to add around it").cappedAt(100_000));
    }

    @Override
    public ToolReply run(Session session, Arguments arguments, Call call) {
        if (arguments.text("id") == null && arguments.text("path") == null) {
            throw Arguments.invalid("Give `id`, from a search or graph result, or `path`.");
        }
        ReadRequest request = new ReadRequest(
                arguments.text("id"),
                arguments.text("path"),
                arguments.text("root"),
                arguments.integer("start_line"),
                arguments.integer("end_line"),
                arguments.integer("page"),
                arguments.text("heading"),
                arguments.integer("context_lines", 0),
                arguments.number("from_s"),
                arguments.number("to_s"));
        Reply<ReadResult> reply = session.read(request, call);
        return ToolReply.of(ReadReply.write(reply.result(), arguments.envelope(reply)));
    }
}
