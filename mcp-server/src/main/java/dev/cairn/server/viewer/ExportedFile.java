package dev.cairn.server.viewer;

import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.FrameRate;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.Session;
import dev.cairn.server.export.MomentExport;
import dev.cairn.server.export.Stringout;
import dev.cairn.server.tools.Arguments;
import dev.cairn.server.tools.Tools;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Moments as a file for the page to save.
 *
 * @param name holds nothing that a user wrote
 * @param notes what the file leaves out
 */
record ExportedFile(String name, String text, List<String> notes) {
    /** @param given the arguments of a search for moments, with {@code format}, {@code handles} and {@code fps} */
    static ExportedFile of(Session session, Map<String, Object> given) {
        Map<String, Object> search = new HashMap<>(given);
        if (!(search.remove("format") instanceof String format) || !MomentExport.FORMATS.contains(format)) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "There is no such format. Choose one of %s.", String.join(", ", MomentExport.FORMATS));
        }
        double handles = handles(search.remove("handles"));
        FrameRate rate = rate(search.remove("fps"));
        MomentsRequest request = Tools.MOMENTS.request(Arguments.checkUncapped(Tools.MOMENTS, search));
        List<String> notes = new ArrayList<>();
        String text = new MomentExport(session, notes::add)
                .write(
                        session.moments(request, Call.plain()).result(),
                        format,
                        new Stringout.Options(MomentExport.title(request), handles, rate));
        return new ExportedFile("cairn-moments." + (format.equals("xmeml") ? "xml" : format), text, notes);
    }

    private static double handles(@Nullable Object given) {
        if (given == null) {
            return 0;
        }
        if (given instanceof Number seconds && seconds.doubleValue() >= 0 && Double.isFinite(seconds.doubleValue())) {
            return seconds.doubleValue();
        }
        throw ErrorCode.INVALID_ARGUMENT.failure("Handles are 0 or more seconds. Give a number such as 1.5.");
    }

    private static @Nullable FrameRate rate(@Nullable Object given) {
        return given == null || given.toString().isBlank()
                ? null
                : FrameRate.parse(given.toString().strip());
    }
}
