package dev.cairn.server.tools;

import dev.cairn.api.Call;
import dev.cairn.api.EvidenceType;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Reply;
import dev.cairn.api.Session;
import dev.cairn.server.render.MomentsReply;
import java.util.List;
import java.util.Objects;

/** Finds intervals of video and audio files. */
public final class MomentsTool extends Tool {
    MomentsTool() {
        super(
                "find_video_moments",
                "Find when something is said, shown or written on screen in indexed video and audio. Returns timestamps with"
                        + " their evidence.",
                Parameter.text("query", "What is said or seen"),
                Parameter.text("like", "Or a picture's path, or clip.mp4@12.5"),
                Parameter.text("speaker", "Only what they say"),
                Parameter.integer("limit", 1, "Moments (8)").cappedAt(200),
                Parameter.text("path", "Only this prefix or glob"),
                Parameter.choice("evidence", EvidenceType.values(), "Only this evidence"),
                Parameter.number("from_s", "From this second"),
                Parameter.number("to_s", "Up to this second"),
                Parameter.number("min_confidence", "Of evidence, 0-1").atMost(1),
                Parameter.flag("thumbnails", "Attach a frame per moment"));
    }

    public MomentsRequest request(Arguments arguments) {
        return new MomentsRequest(
                Objects.requireNonNullElse(arguments.text("query"), ""),
                arguments.text("root"),
                arguments.integer("limit", 8),
                arguments.text("path"),
                arguments.choice("evidence", EvidenceType.class),
                arguments.number("from_s"),
                arguments.number("to_s"),
                arguments.number("min_confidence"),
                arguments.flag("thumbnails"),
                arguments.text("like"),
                arguments.text("speaker"));
    }

    @Override
    public ToolReply run(Session session, Arguments arguments, Call call) {
        Reply<MomentsResult> reply = session.moments(request(arguments), call);
        List<MomentsResult.Moment> moments = reply.result().results();
        List<byte[]> frames = (arguments.json() ? moments : MomentsReply.inReadingOrder(moments))
                .stream()
                        .map(MomentsResult.Moment::thumbnail)
                        .filter(Objects::nonNull)
                        .toList();
        return new ToolReply(MomentsReply.write(reply.result(), arguments.envelope(reply)), frames);
    }
}
