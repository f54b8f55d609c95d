package dev.cairn.query;

import com.google.common.base.Splitter;
import dev.cairn.TestEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Files in one text: "== path" opens each, and a line may end with marks such as "«read»", which are not written. */
public final class MarkedFiles {
    private static final Pattern MARK = Pattern.compile(" *«([^»]+)»");

    private MarkedFiles() {}

    /** Writes the files and waits for their edges. Returns each mark as "mark path:line". */
    public static List<String> write(TestEngine engine, String fixture) {
        List<String> marks = new ArrayList<>();
        for (String file : Splitter.onPattern("(?m)^== ").omitEmptyStrings().split(fixture)) {
            List<String> lines = file.lines().toList();
            for (int line = 1; line < lines.size(); line++) {
                String place = " " + lines.get(0) + ":" + line;
                MARK.matcher(lines.get(line)).results().forEach(mark -> marks.add(mark.group(1) + place));
            }
            engine.write(
                    lines.get(0),
                    MARK.matcher(file.substring(file.indexOf('\n') + 1)).replaceAll(""));
        }
        engine.start().awaitEdges();
        return marks;
    }
}
