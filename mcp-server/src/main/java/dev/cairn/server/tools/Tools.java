package dev.cairn.server.tools;

import java.util.List;
import java.util.Optional;

/** The seven tools. */
public final class Tools {
    public static final SearchTool SEARCH = new SearchTool();
    public static final GraphTool GRAPH = new GraphTool();
    public static final ReadTool READ = new ReadTool();
    public static final AskTool ASK = new AskTool();
    public static final IndexTool INDEX = new IndexTool();
    public static final StatusTool STATUS = new StatusTool();
    public static final MomentsTool MOMENTS = new MomentsTool();

    public static final List<Tool> ALL = List.of(SEARCH, GRAPH, READ, ASK, INDEX, STATUS, MOMENTS);

    private Tools() {}

    public static Optional<Tool> named(String name) {
        return ALL.stream().filter(tool -> tool.name().equals(name)).findFirst();
    }
}
