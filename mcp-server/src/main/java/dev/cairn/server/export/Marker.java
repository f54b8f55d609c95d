package dev.cairn.server.export;

import dev.cairn.api.Footage;
import dev.cairn.api.MomentsResult;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Why a clip is there, and what an editor should know before trusting it. */
record Marker(String summary, String evidence, boolean weak, boolean missing, boolean timecodeUnknown) {
    static Marker of(MomentsResult.Moment moment, boolean weak, Footage footage) {
        return new Marker(moment.summary(), evidenceOf(moment), weak, moment.missing(), footage.estimated());
    }

    static String evidenceOf(MomentsResult.Moment moment) {
        return moment.evidence().stream()
                .map(seen -> seen.type().name().toLowerCase(Locale.ROOT) + ": " + seen.value())
                .distinct()
                .collect(Collectors.joining(" | "));
    }

    List<String> warnings() {
        return Stream.of(
                        missing ? "FILE MISSING" : "",
                        timecodeUnknown ? "TIMECODE UNKNOWN" : "",
                        weak ? "WEAK MATCH (low confidence)" : "")
                .filter(warning -> !warning.isEmpty())
                .toList();
    }

    /** The warnings lead, because a timeline shows only a marker's first words. */
    String name() {
        return warnings().isEmpty() ? summary : String.join(", ", warnings()) + ": " + summary;
    }

    String colour() {
        return missing ? "RED" : weak ? "YELLOW" : "GREEN";
    }
}
