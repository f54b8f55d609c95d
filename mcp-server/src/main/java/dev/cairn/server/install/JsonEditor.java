package dev.cairn.server.install;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.core.Json;
import dev.cairn.server.install.JsonContainer.Member;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** JSON with comments and trailing commas. What is added follows the file's indentation, line ends and commas. */
final class JsonEditor implements ConfigEditor {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private static final Pattern EMPTY_MEMBER = Pattern.compile("\"\\w+\"\\s*:\\s*(\\{\\s*}|\\[\\s*])");
    private static final Pattern ENDS_IN_LINE_COMMENT =
            Pattern.compile("(?s)(?:[^/]++|/\\*.*?\\*/|//[^\\n]*+\\n)*+//.*");

    /** How a file is laid out. Both are empty for one that is all on one line. */
    private record Style(String lineEnd, String step) {
        static Style of(String text) {
            JsonContainer root = JsonContainer.at(text, List.of(), MAPPER);
            if (root.members().isEmpty()) {
                return new Style(FileEdit.lineEnd(text), "  ");
            }
            if (!text.substring(root.open(), root.close()).contains("\n")) {
                return new Style("", "");
            }
            String indent = indentAt(text, root.members().get(0).start());
            return new Style(FileEdit.lineEnd(text), indent.isEmpty() ? "  " : indent);
        }

        String write(String name, JsonNode value, String indent) {
            return Json.write(name) + ": " + write(value, indent);
        }

        String write(JsonNode value, String indent) {
            if (value.isArray()) {
                return value.valueStream().map(item -> write(item, indent)).collect(Collectors.joining(", ", "[", "]"));
            }
            if (!value.isObject()) {
                return value.toString();
            }
            return value.propertyStream()
                    .map(member -> lineEnd + indent + step + write(member.getKey(), member.getValue(), indent + step))
                    .collect(Collectors.joining(",", "{", lineEnd + indent + "}"));
        }
    }

    @Override
    public ObjectNode read(String text) {
        JsonNode root = parse(text);
        if (root.isMissingNode()) {
            return MAPPER.createObjectNode();
        }
        if (root instanceof ObjectNode object) {
            return object;
        }
        throw new CannotEditException("it does not hold a JSON object");
    }

    @Override
    public String put(String original, List<String> path, JsonNode value) {
        String text = parse(original).isMissingNode() ? withEmptyObject(original) : original;
        JsonContainer parent = JsonContainer.at(text, path.subList(0, path.size() - 1), MAPPER);
        String name = path.get(path.size() - 1);
        return parent.member(name)
                .map(old -> new StringBuilder(text)
                        .replace(old.value(), old.end(), Style.of(text).write(value, indentAt(text, old.start())))
                        .toString())
                .orElseGet(() -> append(text, parent, name, value));
    }

    @Override
    public String remove(String text, List<String> path) {
        JsonContainer parent = JsonContainer.at(text, path.subList(0, path.size() - 1), MAPPER);
        Member member = parent.member(path.get(path.size() - 1)).orElseThrow();
        int place = parent.members().indexOf(member);
        StringBuilder edited = new StringBuilder(text);
        if (member.hasComma()) {
            edited.deleteCharAt(member.comma());
        }
        edited.delete(member.start(), member.end());

        // The space before it goes too, unless its line break is all that ends a comment.
        int space = endOfContent(text, member.start());
        int previousEnd =
                place == 0 ? parent.open() : parent.members().get(place - 1).end();
        boolean endsLine = edited.charAt(member.start()) == '\n' || edited.charAt(member.start()) == '\r';
        if (endsLine
                || !ENDS_IN_LINE_COMMENT
                        .matcher(text)
                        .region(previousEnd, space)
                        .matches()) {
            edited.delete(lineBreakOr(text, space, member.start()), member.start());
        }
        if (place > 0 && !member.hasComma()) {
            edited.deleteCharAt(parent.members().get(place - 1).comma());
        }
        int close = parent.close() - (text.length() - edited.length());
        if (edited.substring(parent.open() + 1, close).isBlank()) {
            edited.delete(parent.open() + 1, close);
        }
        return edited.toString();
    }

    @Override
    public String removeIfEmpty(String text, List<String> path) {
        return JsonContainer.at(text, path.subList(0, path.size() - 1), MAPPER)
                .member(path.get(path.size() - 1))
                .filter(member -> EMPTY_MEMBER
                        .matcher(text)
                        .region(member.start(), member.end())
                        .matches())
                .map(member -> remove(text, path))
                .orElse(text);
    }

    private static String append(String text, JsonContainer parent, String name, JsonNode value) {
        Style style = Style.of(text);
        int place = lineBreakOr(text, endOfContent(text, parent.close()), parent.close());
        String outer = style.step().isEmpty() ? "" : indentAt(text, parent.open());
        StringBuilder edited = new StringBuilder(text);
        UnaryOperator<String> member = indent ->
                text.charAt(parent.open()) == '[' ? style.write(value, indent) : style.write(name, value, indent);
        if (parent.members().isEmpty()) {
            String indent = outer + style.step();
            String beforeBrace = text.substring(place, parent.close()).contains("\n") ? "" : style.lineEnd() + outer;
            return edited.insert(place, style.lineEnd() + indent + member.apply(indent) + beforeBrace)
                    .toString();
        }
        Member last = parent.members().get(parent.members().size() - 1);
        String indent = style.step().isEmpty() ? "" : indentAt(text, last.start());
        edited.insert(place, style.lineEnd() + indent + member.apply(indent) + (last.hasComma() ? "," : ""));
        return (last.hasComma() ? edited : edited.insert(last.end(), ',')).toString();
    }

    private static JsonNode parse(String text) {
        try {
            return MAPPER.readTree(text);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            // Jackson's remarks in brackets name its own settings.
            String cause = e.getOriginalMessage().replaceFirst(" \\((start marker|for \\w+ starting|bound as|`).*", "");
            throw new CannotEditException(
                    "it is not valid JSON%s (%s)".formatted(at == null ? "" : " at line " + at.getLineNr(), cause), e);
        }
    }

    private static String withEmptyObject(String comments) {
        String lineEnd = FileEdit.lineEnd(comments);
        return comments + (comments.isEmpty() || comments.endsWith("\n") ? "" : lineEnd) + "{}" + lineEnd;
    }

    /** Where the white space before an offset begins. */
    private static int endOfContent(String text, int offset) {
        return text.substring(0, offset).stripTrailing().length();
    }

    /** The first line break in a stretch of white space, or else its start. */
    private static int lineBreakOr(String text, int from, int to) {
        return IntStream.range(from, to)
                .filter(at -> text.charAt(at) == '\r' || text.charAt(at) == '\n')
                .findFirst()
                .orElse(from);
    }

    private static String indentAt(String text, int offset) {
        String line = text.substring(text.lastIndexOf('\n', offset) + 1, offset);
        return line.substring(0, line.length() - line.stripLeading().length());
    }
}
