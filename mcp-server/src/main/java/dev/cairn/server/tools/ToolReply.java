package dev.cairn.server.tools;

import java.util.List;

/**
 * What a tool answers.
 *
 * @param images JPEGs that go with the text
 */
public record ToolReply(String text, List<byte[]> images) {
    static ToolReply of(String text) {
        return new ToolReply(text, List.of());
    }
}
