package dev.cairn.format.code.embedded;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Json;
import dev.cairn.core.Lines;
import dev.cairn.format.code.language.Languages;
import dev.cairn.format.code.outline.Splitter.Range;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;

/** Reads the cells of a Jupyter notebook as one program, and remembers the line of the file that each line is on. */
final class Notebook {
    private final Lines file;
    private final List<String> lines = new ArrayList<>();
    private final List<Integer> fileLines = new ArrayList<>();
    private final BitSet code = new BitSet();
    private final List<Range> cells = new ArrayList<>();
    private String kernel = "python";
    private String cellType = "";
    private int cellStart;
    /** Whether the last line has not ended yet. */
    private boolean lineOpen;

    private Notebook(Lines file) {
        this.file = file;
    }

    static SourceText read(String label, Lines file) {
        Notebook notebook = new Notebook(file);
        try (JsonParser json = Json.MAPPER.createParser(file.text())) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                notebook.take(token, json);
            }
        } catch (IOException e) {
            throw ErrorCode.UNREADABLE_FILE.failure(
                    e,
                    "the notebook is not valid JSON; open it in Jupyter to see where, and resolve any merge conflict");
        }
        return notebook.toSource(label);
    }

    private void take(JsonToken token, JsonParser json) throws IOException {
        JsonStreamContext context = json.getParsingContext();
        if (token == JsonToken.END_OBJECT && isCellList(context)) {
            endCell();
        }
        JsonStreamContext object = context.inArray() ? context.getParent() : context;
        if (token != JsonToken.VALUE_STRING || !object.inObject()) {
            return;
        }
        String key = object.getCurrentName();
        String outerKey = String.valueOf(object.getParent().getCurrentName());
        if (isCellList(object.getParent()) && key.equals("cell_type")) {
            cellType = json.getText();
        } else if (isCellList(object.getParent()) && (key.equals("source") || key.equals("input"))) {
            addText(json.getText(), file.lineAt((int)
                    json.currentTokenLocation().getCharOffset()));
        } else if ((outerKey.equals("kernelspec") && key.equals("language"))
                || (outerKey.equals("language_info") && key.equals("name"))) {
            kernel = json.getText()
                    .toLowerCase(Locale.ROOT)
                    .replace("c#", "csharp")
                    .replace("c++", "cpp");
        }
    }

    private static boolean isCellList(JsonStreamContext context) {
        return context.inArray() && "cells".equals(context.getParent().getCurrentName());
    }

    private void addText(String text, int fileLine) {
        for (String line : text.lines().toList()) {
            if (lineOpen) {
                lines.set(lines.size() - 1, lines.get(lines.size() - 1) + line);
            } else {
                lines.add(line);
                fileLines.add(fileLine);
            }
            lineOpen = false;
        }
        lineOpen = text.isEmpty() ? lineOpen : !text.endsWith("\n");
    }

    private void endCell() {
        if (cellStart < lines.size()) {
            cells.add(new Range(cellStart + 1, lines.size()));
            code.set(
                    cellStart,
                    lines.size(),
                    cellType.equals("code") && !Magics.opensOtherLanguage(lines.get(cellStart)));
        }
        cellStart = lines.size();
        cellType = "";
        lineOpen = false;
    }

    private SourceText toSource(String label) {
        StringBuilder shown = new StringBuilder();
        StringBuilder parsed = new StringBuilder();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            shown.append(line).append('\n');
            parsed.append(code.get(i) ? Magics.codeOf(line) : " ".repeat(line.length()))
                    .append('\n');
        }
        Lines cellLines = new Lines(shown.toString());
        IntUnaryOperator fileLine =
                line -> fileLines.isEmpty() ? 1 : fileLines.get(Math.min(line, fileLines.size()) - 1);
        return new SourceText(
                label,
                Languages.named(kernel),
                parsed.toString(),
                cellLines,
                cells,
                fileLine,
                offset -> fileLine.applyAsInt(cellLines.lineAt(offset)),
                List.of());
    }
}
