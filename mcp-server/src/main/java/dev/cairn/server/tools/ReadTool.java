package dev.cairn.server.tools;

import dev.cairn.api.Call;
import dev.cairn.api.ReadOutcome;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Reply;
import dev.cairn.api.Session;
import dev.cairn.server.render.ReadReply;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads chunks, or parts of files, from the disk. */
public final class ReadTool extends Tool {
    /** A comma also stands between parameters, and before the line of a Python frame. */
    private static final Pattern COMMA = Pattern.compile(",(?![^()]{0,200}\\)| ?(?:line|in|page) )");

    /** What follows these in a line of a reply has commas of its own. */
    private static final Pattern PROSE = Pattern.compile(" [§—] ");

    ReadTool() {
        super(
                "read_chunk",
                "Read source by symbol name, URL (its handler) or citation, with line numbers; no search is needed first. Give all"
                        + " that you need in one call, as targets. Also reads documents and transcripts.",
                Parameter.text("path", "File, citation or symbol to read, or a URL for its handler"),
                Parameter.texts(
                        "targets",
                        "Up to %d, which share the budget: a.py:45-60, symbols, URLs, ids, stack frames, or a commit's hash or hash:path"
                                .formatted(ReadRequest.MAX_TARGETS)),
                Parameter.text("id", "From a search or graph result"),
                Parameter.integer("start_line", 1, "First line, from 1"),
                Parameter.integer("end_line", 1, "Last line"),
                Parameter.integer("page", 1, "Page or slide"),
                Parameter.text("heading", "Section of a document"),
                Parameter.number("from_s", "Of a transcript, from this second"),
                Parameter.number("to_s", "Up to this second"),
                Parameter.integer("context_lines", 0, "Lines to add around it").cappedAt(100_000));
    }

    @Override
    public ToolReply run(Session session, Arguments arguments, Call call) {
        List<String> targets = targets(arguments);
        boolean hasOwn = arguments.text("id") != null || arguments.text("path") != null;
        ReadRequest own = request(arguments, arguments.text("id"), arguments.text("path"));
        if (targets.isEmpty()) {
            if (!hasOwn) {
                throw Arguments.invalid("Give `id`, from a search or graph result, `path` or `targets`.");
            }
            Reply<ReadResult> reply = session.read(own, call);
            return ToolReply.of(ReadReply.write(reply.result(), arguments.envelope(reply)));
        }
        // Lines, a page and the like belong to `path`, or to a lone target.
        List<ReadRequest> requests = !hasOwn && targets.size() == 1
                ? List.of(request(arguments, null, targets.get(0)))
                : Stream.concat(
                                Stream.of(own).filter(request -> hasOwn && !targets.contains(request.target())),
                                targets.stream()
                                        .map(target ->
                                                hasOwn && target.equals(own.target()) ? own : whole(target, own)))
                        .toList();
        if (own.path() == null && requests.size() > 1) {
            refusePart(arguments);
        }
        Reply<List<ReadOutcome>> reply = session.readAll(requests, call);
        return ToolReply.of(ReadReply.write(reply.result(), arguments.envelope(reply)));
    }

    /** For a caller that takes just one file. */
    public ReadRequest single(Arguments arguments) {
        List<String> named = Stream.concat(
                        Stream.of("id", "path").flatMap(name -> Stream.ofNullable(arguments.text(name))),
                        targets(arguments).stream())
                .toList();
        if (named.size() != 1) {
            throw Arguments.invalid("A subtitle file holds one transcript. Give the path of one video or recording.");
        }
        return request(arguments, null, named.get(0));
    }

    /** Models also send one string that lists them. */
    private static List<String> targets(Arguments arguments) {
        List<String> given = Objects.requireNonNullElse(arguments.texts("targets"), List.of());
        if (!arguments.isLoneText("targets")) {
            return given;
        }
        return given.get(0)
                .lines()
                .flatMap(line -> PROSE.matcher(line).find() ? Stream.of(line) : COMMA.splitAsStream(line))
                .map(String::strip)
                .filter(target -> !target.isEmpty())
                .toList();
    }

    private static void refusePart(Arguments arguments) {
        List<String> given = Stream.of(
                        Stream.of("start_line", "end_line", "page").filter(name -> arguments.integer(name) != null),
                        Stream.of("heading").filter(name -> arguments.text(name) != null),
                        Stream.of("from_s", "to_s").filter(name -> arguments.number(name) != null))
                .flatMap(names -> names)
                .toList();
        if (!given.isEmpty()) {
            throw Arguments.invalid(
                    "`%s` cannot apply to several targets. Give one file as `path`, or cite the part in each target, as in a.py:45-60."
                            .formatted(String.join("`, `", given)));
        }
    }

    private static ReadRequest whole(String target, ReadRequest like) {
        return new ReadRequest(null, target, like.root(), null, null, null, null, like.contextLines(), null, null);
    }

    private static ReadRequest request(Arguments arguments, @Nullable String id, @Nullable String path) {
        return new ReadRequest(
                id,
                path,
                arguments.text("root"),
                arguments.integer("start_line"),
                arguments.integer("end_line"),
                arguments.integer("page"),
                arguments.text("heading"),
                arguments.integer("context_lines", 0),
                arguments.number("from_s"),
                arguments.number("to_s"));
    }
}
