package dev.cairn.server.tools;

import dev.cairn.api.Call;
import dev.cairn.api.Session;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A tool's name, schema, handler and rendering. */
public abstract class Tool {
    private final String name;
    private final String description;
    private final List<Parameter> parameters;

    Tool(String name, String description, Parameter... own) {
        this.name = name;
        this.description = description;
        this.parameters =
                Stream.concat(Stream.of(own), Arguments.COMMON.stream()).toList();
    }

    /** Throws {@link CairnException} for what the caller can put right. */
    public abstract ToolReply run(Session session, Arguments arguments, Call call);

    public final String name() {
        return name;
    }

    /** The first is the one that the command line takes without a name. */
    public final List<Parameter> parameters() {
        return parameters;
    }

    public final String description() {
        return description;
    }

    /** Whether it leaves even Cairn's own index as it is. */
    public boolean isReadOnly() {
        return true;
    }

    /** Its hints in {@code tools/list}. Each is stated, since a client assumes the worst of a missing one. */
    public final Map<String, Boolean> annotations() {
        return Map.of(
                "readOnlyHint", isReadOnly(), "destructiveHint", false, "idempotentHint", true, "openWorldHint", false);
    }

    /** Whether a client that loads tools on demand should have this one from the start. */
    boolean isEssential() {
        return false;
    }

    /** Its {@code _meta} in {@code tools/list}. */
    public final @Nullable Map<String, Object> meta() {
        return isEssential() ? Map.of("anthropic/alwaysLoad", true) : null;
    }

    public final Map<String, Object> inputSchema() {
        Map<String, Object> properties = new LinkedHashMap<>();
        parameters.forEach(parameter -> properties.put(parameter.name(), parameter.schema()));
        Map<String, Object> schema = new LinkedHashMap<>();
        schema.put("type", "object");
        schema.put("properties", properties);
        List<String> required = parameters.stream()
                .filter(Parameter::required)
                .map(Parameter::name)
                .toList();
        if (!required.isEmpty()) {
            schema.put("required", required);
        }
        return schema;
    }
}
