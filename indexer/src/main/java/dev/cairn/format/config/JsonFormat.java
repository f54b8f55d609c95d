package dev.cairn.format.config;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.cairn.core.Lines;
import dev.cairn.format.document.Unreadable;
import dev.cairn.format.document.Windows;
import java.io.IOException;
import java.util.function.Consumer;

/** JSON, with the comments and trailing commas that config files have. */
public final class JsonFormat extends KeyedFormat {
    private final JsonFactory parsers;
    private final int maxNesting;

    public JsonFormat(Windows windows, int maxNesting) {
        super("json", windows, "json", "jsonc", "json5");
        this.maxNesting = maxNesting;
        this.parsers = parsers(maxNesting);
    }

    static JsonFactory parsers(int maxNesting) {
        return JsonFactory.builder()
                .enable(
                        JsonReadFeature.ALLOW_JAVA_COMMENTS,
                        JsonReadFeature.ALLOW_TRAILING_COMMA,
                        JsonReadFeature.ALLOW_SINGLE_QUOTES,
                        JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                        JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(maxNesting)
                        .maxNumberLength(Integer.MAX_VALUE)
                        .maxNameLength(Integer.MAX_VALUE)
                        .build())
                .build();
    }

    @Override
    void findKeys(Lines text, Consumer<Key> keys, Consumer<String> diagnostics) {
        int line = 1;
        try (JsonParser parser = parsers.createParser(text.text())) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                line = parser.currentTokenLocation().getLineNr();
                if (token == JsonToken.FIELD_NAME && parser.getParsingContext().getNestingDepth() == 1) {
                    keys.accept(new Key(line, parser.currentName()));
                }
            }
        } catch (StreamConstraintsException e) {
            diagnostics.accept(Unreadable.tooDeep(maxNesting));
        } catch (IOException e) {
            diagnostics.accept(Unreadable.invalid(
                    "JSON",
                    e instanceof JsonProcessingException known && known.getLocation() != null
                            ? known.getLocation().getLineNr()
                            : line));
        }
    }
}
