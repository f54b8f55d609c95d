package dev.cairn.format.code;

import static dev.cairn.format.code.Snippets.extract;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.api.LinkType;
import dev.cairn.format.Extraction;
import dev.cairn.format.Passage;
import dev.cairn.link.Link;
import dev.cairn.link.generic.GenericLinker;
import java.util.List;
import org.junit.jupiter.api.Test;

class NotebookTest {
    private static final String NOTEBOOK = """
        {
         "cells": [
          {
           "cell_type": "markdown",
           "source": [
            "# Load the data 😀\\n",
            "def not_code(): pass"
           ]
          },
          {
           "outputs": [{"data": {"image/png": "iVBORw0KGgo=", "source": "no cell"}, "text": ["def printed(): pass"]}],
           "source": [
            "%matplotlib inline\\n",
            "def load(path):\\n",
            "    return open(\\"a\\")"
           ],
           "cell_type": "code"
          },
          {"cell_type": "code", "source": "data = 1\\nload(data)"}
         ],
         "metadata": {"kernelspec": {"language": "python"}}
        }
        """;

    private static List<String> layout(String notebook) {
        return extract("a.ipynb", notebook).passages().stream()
                .map(passage -> passage.startLine() + "-" + passage.endLine() + " " + passage.kind() + passage.symbol())
                .toList();
    }

    @Test
    void citesCellsByTheLinesOfTheFileAndLeavesOutputsOut() {
        assertThat(layout(NOTEBOOK))
                .containsExactly("6-7 code", "13-13 code", "14-15 functionload", "19-19 variabledata", "19-19 code");
    }

    @Test
    void linksCallsAcrossCells() {
        assertThat(Snippets.project("=== a.ipynb\n" + NOTEBOOK)
                        .link(new GenericLinker())
                        .values()
                        .iterator()
                        .next())
                .filteredOn(link -> link.type() == LinkType.CALLS)
                .extracting(Link::line, Link::toPassage)
                .containsExactly(tuple(19, 2));
    }

    @Test
    void cellsInALanguageWithoutGrammarAreLines() {
        assertThat(layout(NOTEBOOK.replace("\"python\"", "\"julia\"")))
                .containsExactly("6-7 code", "13-15 code", "19-19 code");
    }

    @Test
    void aNotebookThatIsNoJsonIsReadAsLines() {
        Extraction extraction = extract("a.ipynb", NOTEBOOK.replace(" \"cells\"", "<<<<<<< HEAD"));
        assertThat(extraction.diagnostics()).singleElement().asString().contains("not valid JSON");
        assertThat(extraction.passages()).containsExactly(Passage.ofLines("code", 1, 22));
    }
}
