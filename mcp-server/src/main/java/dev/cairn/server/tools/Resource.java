package dev.cairn.server.tools;

import dev.cairn.api.Call;
import dev.cairn.api.Session;
import dev.cairn.core.Json;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The resources. A URI's last variable may be percent-encoded or hold plain slashes. */
public enum Resource {
    FOLDERS(
            "cairn://folders",
            "application/json",
            "The folders that this server sees, and where their indexing stands"),
    OVERVIEWS(
            "cairn://overview",
            "text/plain",
            "The map: languages, modules, dependencies, entry points, routes and central symbols"),
    OVERVIEW("cairn://overview/{root}", "text/plain", "One folder's map"),
    CHUNK("cairn://chunk/{id}", "text/plain", "A symbol or section, as it is on the disk now"),
    OUTLINE(
            "cairn://outline/{path}",
            "text/plain",
            "A file's symbols or sections, with their lines, or a folder's map"),
    VIDEO("cairn://video/{path}", "application/json", "A video's record, with its timed transcript"),
    FRAME("cairn://frame/{seconds}/{path}", "image/jpeg", "The frame of a video at a time");

    private static final int MAX_CHARS = 200_000;

    private final String template;
    private final String mimeType;
    private final String description;

    Resource(String template, String mimeType, String description) {
        this.template = template;
        this.mimeType = mimeType;
        this.description = description;
    }

    public static Optional<Resource> at(String uri) {
        return Stream.of(values()).filter(resource -> resource.matches(uri)).findFirst();
    }

    public String template() {
        return template;
    }

    public boolean isTemplate() {
        return template.contains("{");
    }

    public boolean matches(String uri) {
        return isTemplate() ? uri.startsWith(prefix()) && uri.length() > prefix().length() : uri.equals(template);
    }

    public String resourceName() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String description() {
        return description;
    }

    public String mimeType() {
        return mimeType;
    }

    /** Its entry in the contents of {@code resources/read}. */
    public Map<String, Object> read(Session session, String uri, Call call) {
        String value = isTemplate() ? decode(uri.substring(prefix().length())) : "";
        String content = switch (this) {
            case FOLDERS -> run(Tools.STATUS, Map.of("format", "json"), session, call);
            case OVERVIEWS, OVERVIEW ->
                Tools.GRAPH
                        .run(session, Arguments.check(Tools.GRAPH, Map.of("relation", "outline", "root", value)), call)
                        .text();
            case CHUNK -> run(Tools.READ, Map.of("id", value), session, call);
            case OUTLINE ->
                run(Tools.GRAPH, Map.of("target", value, "relation", "outline", "limit", MAX_CHARS), session, call);
            case VIDEO -> Json.write(session.video(value, null));
            case FRAME -> Base64.getEncoder().encodeToString(frame(session, value));
        };
        return Map.of("uri", uri, "mimeType", mimeType, this == FRAME ? "blob" : "text", content);
    }

    private String prefix() {
        return template.substring(0, template.indexOf('{'));
    }

    private static String run(Tool tool, Map<String, Object> arguments, Session session, Call call) {
        Map<String, Object> whole = new HashMap<>(arguments);
        whole.put("max_chars", MAX_CHARS);
        return tool.run(session, Arguments.check(tool, whole), call).text();
    }

    private static byte[] frame(Session session, String secondsAndPath) {
        String[] parts = secondsAndPath.split("/", 2);
        if (parts.length < 2 || !parts[0].matches("\\d+(\\.\\d+)?")) {
            throw Arguments.invalid("A frame's URI names seconds and then a path, as in cairn://frame/12.5/talk.mp4.");
        }
        return session.frame(parts[1], null, Double.parseDouble(parts[0]));
    }

    private static String decode(String encoded) {
        try {
            // In a URI, unlike a form, a plus is a plus.
            return URLDecoder.decode(encoded.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            throw Arguments.invalid("The URI has a broken percent-escape. Write a percent sign as %25.");
        }
    }
}
