package dev.cairn.server.install;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where an object or an array and its members lie in a text that is known to parse. An array's are named by their index.
 *
 * @param open the offset of its opening brace or bracket
 * @param close the offset of the closing one
 */
record JsonContainer(int open, int close, List<Member> members) {
    private static final Pattern COMMA_AHEAD = Pattern.compile("(?:\\s++|//[^\\r\\n]*+|/\\*(?s:.*?)\\*/)*+,");

    /** The offsets of a member's name, of its value, of the value's end, and of its comma or else -1. */
    record Member(String name, int start, int value, int end, int comma) {
        boolean hasComma() {
            return comma >= 0;
        }
    }

    /** The one that the names lead to. */
    static JsonContainer at(String text, List<String> path, ObjectMapper mapper) {
        try (JsonParser parser = mapper.createParser(text.toCharArray())) {
            parser.nextToken();
            for (String key : path) {
                JsonStreamContext parent = parser.getParsingContext();
                toNextValue(parser);
                while (!key.equals(currentName(parent))) {
                    parser.skipChildren();
                    toNextValue(parser);
                }
            }
            return read(text, parser);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Optional<Member> member(String name) {
        return members.stream().filter(member -> member.name().equals(name)).findFirst();
    }

    private static JsonContainer read(String text, JsonParser parser) throws IOException {
        int open = tokenStart(parser);
        List<Member> members = new ArrayList<>();
        JsonStreamContext container = parser.getParsingContext();
        while (!parser.nextToken().isStructEnd()) {
            int start = tokenStart(parser);
            if (container.inObject()) {
                parser.nextToken();
            }
            String name = currentName(container);
            int value = tokenStart(parser);
            parser.skipChildren().finishToken();
            int end = (int) parser.currentLocation().getCharOffset();
            Matcher comma = COMMA_AHEAD.matcher(text).region(end, text.length());
            members.add(new Member(name, start, value, end, comma.lookingAt() ? comma.end() - 1 : -1));
        }
        return new JsonContainer(open, (int) parser.currentLocation().getCharOffset() - 1, members);
    }

    private static void toNextValue(JsonParser parser) throws IOException {
        Objects.requireNonNull(parser.nextValue(), "the path leads nowhere");
    }

    private static String currentName(JsonStreamContext container) {
        return container.inObject() ? container.getCurrentName() : String.valueOf(container.getCurrentIndex());
    }

    private static int tokenStart(JsonParser parser) {
        return (int) parser.currentTokenLocation().getCharOffset();
    }
}
