package dev.cairn.server.tools;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.server.render.SeveralReplies;
import dev.cairn.server.render.SeveralReplies.Part;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs a tool for the value of one argument, and for each in a list of more. One that fails does not fail the rest. */
record SeveralCalls(String one, String more) {
    static final int MOST = 10;

    boolean areAskedFor(Arguments arguments) {
        return !listed(arguments).isEmpty();
    }

    ToolReply run(Arguments arguments, Call call, Function<String, Part> answer) {
        List<String> all = Stream.concat(Stream.ofNullable(arguments.text(one)), listed(arguments).stream())
                .distinct()
                .toList();
        if (all.size() > MOST) {
            throw ErrorCode.LIMIT_EXCEEDED.failure(
                    "That is %d questions, but one call takes %d. Split them over several calls.", all.size(), MOST);
        }
        return ToolReply.of(SeveralReplies.write(
                all.stream().map(asked -> attempt(asked, answer, call)).toList(), arguments.envelope()));
    }

    static ToolReply alone(Part answer, Arguments arguments) {
        return ToolReply.of(answer.writer().apply(arguments.envelope(Objects.requireNonNull(answer.reply()))));
    }

    private List<String> listed(Arguments arguments) {
        return Objects.requireNonNullElse(arguments.texts(more), List.of());
    }

    private static Part attempt(String asked, Function<String, Part> answer, Call call) {
        try {
            return answer.apply(asked);
        } catch (CairnException e) {
            call.cancellation().check();
            return Part.failed(asked, e.getMessage());
        }
    }
}
