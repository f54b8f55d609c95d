package dev.cairn.format.document;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The headings that enclose the line being read, outermost first. */
public final class HeadingPath {

    private final List<Heading> open = new ArrayList<>();

    /** Returns the heading that encloses the new one. */
    public @Nullable Heading enter(Heading heading) {
        open.removeIf(outer -> outer.level() >= heading.level());
        open.add(heading);
        return open.size() > 1 ? open.get(open.size() - 2) : null;
    }

    public String path() {
        return open.stream().map(Heading::title).collect(Collectors.joining(" > "));
    }
}
