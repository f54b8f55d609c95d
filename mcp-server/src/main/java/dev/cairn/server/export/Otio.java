package dev.cairn.server.export;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.api.FrameRate;
import dev.cairn.core.Json;
import java.util.function.Predicate;

/** An OpenTimelineIO timeline. Each clip keeps its own rate. */
final class Otio {
    private Otio() {}

    static String write(Stringout timeline) {
        ObjectNode root = schema("Timeline.1").put("name", timeline.title());
        root.putObject("metadata");
        root.set("global_start_time", time(0, timeline.rate()));
        ObjectNode stack = item("Stack.1", "tracks");
        ArrayNode tracks = stack.putArray("children");
        addTrack(tracks, "Video", timeline, Source::hasPicture);
        addTrack(tracks, "Audio", timeline, source -> source.channels() > 0);
        return root.set("tracks", stack).toPrettyString() + "\n";
    }

    private static void addTrack(ArrayNode tracks, String kind, Stringout timeline, Predicate<Source> holds) {
        if (timeline.sources().stream().noneMatch(holds)) {
            return;
        }
        ObjectNode track = item("Track.1", kind + " 1").put("kind", kind);
        ArrayNode children = track.putArray("children");
        for (Clip clip : timeline.clips()) {
            Source source = clip.source();
            children.add(holds.test(source) ? clip(clip, kind.equals("Video") || !source.hasPicture()) : gap(clip));
        }
        tracks.add(track);
    }

    private static ObjectNode gap(Clip clip) {
        return item("Gap.1", "")
                .set("source_range", range(0, clip.cut().length(), clip.source().rate()));
    }

    private static ObjectNode clip(Clip clip, boolean marked) {
        Source source = clip.source();
        ObjectNode node = item("Clip.1", source.name());
        node.set("source_range", range(source, clip.cut()));
        node.set("media_reference", reference(source));
        if (marked) {
            node.putArray("markers").add(marker(clip));
        }
        return node;
    }

    private static ObjectNode reference(Source source) {
        ObjectNode node =
                schema("ExternalReference.1").put("name", source.name()).put("target_url", source.url());
        node.set("available_range", range(source, new Span(0, source.frames())));
        // The format itself has no place for a fraction, or for drop-frame.
        node.putObject("metadata")
                .putObject("cairn")
                .put("rate", source.rate().numerator() + "/" + source.rate().denominator())
                .put("timecode", source.start().toString())
                .put("drop_frame", source.start().dropFrame());
        return node;
    }

    private static ObjectNode marker(Clip clip) {
        Marker marker = clip.marker();
        ObjectNode node = schema("Marker.2")
                .put("name", marker.name())
                .put("comment", marker.evidence())
                .put("color", marker.colour());
        node.set("marked_range", range(clip.source(), clip.moment()));
        node.putObject("metadata").putObject("cairn").put("weak", marker.weak()).put("missing", marker.missing());
        return node;
    }

    private static ObjectNode item(String schema, String name) {
        ObjectNode node = schema(schema).put("name", name).putNull("source_range");
        node.putObject("metadata");
        node.putArray("effects");
        node.putArray("markers");
        return node;
    }

    private static ObjectNode range(Source source, Span span) {
        return range(source.start().frames() + span.in(), span.length(), source.rate());
    }

    private static ObjectNode range(long start, long length, FrameRate rate) {
        ObjectNode node = schema("TimeRange.1");
        node.set("start_time", time(start, rate));
        return node.set("duration", time(length, rate));
    }

    private static ObjectNode time(long frames, FrameRate rate) {
        return schema("RationalTime.1").put("rate", rate.perSecond()).put("value", (double) frames);
    }

    private static ObjectNode schema(String name) {
        return Json.MAPPER.createObjectNode().put("OTIO_SCHEMA", name);
    }
}
