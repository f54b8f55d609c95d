package dev.cairn.format.code.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MagicsTest {
    private static final List<String> PARTS =
            List.of("%", "%%", "!", "time", "timeit", "prun", " ", " -n", " -q ", "x = ", "f()", "=", "-", "😀");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        %time load(a)                         | load(a)
        %timeit -n 10 -r3 -o load(a)          | load(a)
        %prun -s cumulative -q -l 5 load(a)   | load(a)
        %lprun -f load load(a)                | load(a)
        %time --no-raise-error x = load(a)    | x = load(a)
        x, y = %time load(a)                  | x, y = load(a)
        %%timeit -n 1 x = load(a)             | x = load(a)
        '    %time load(a)'                   | '    load(a)'
        %matplotlib inline                    | ''
        !pip install load                     | ''
        x = a %time                           | x = a %time
        """)
    void keepsTheCodeThatACommandRuns(String line, String code) {
        assertThat(Magics.codeOf(line).stripTrailing()).isEqualTo(code);
    }

    @Test
    void aTimedCallIsAnEdge() {
        assertThat(Templates.edges("""
            === a.ipynb
            {"cells": [
             {"cell_type": "code", "source": "def load(): pass"},
             {"cell_type": "code", "source": "%time load()"},
             {"cell_type": "code", "source": "%%prun -s time\\nload()"},
             {"cell_type": "code", "source": "%%bash\\nload()"}
            ]}
            """)).containsExactly("3 calls load", "4 calls load");
    }

    @Property(seed = "1", tries = 500)
    void anyLineKeepsItsLength(@ForAll @Size(max = 8) List<@IntRange(max = 13) Integer> parts) {
        String line = String.join("", parts.stream().map(PARTS::get).toList());
        assertThat(Magics.codeOf(line)).hasSameSizeAs(line);
    }
}
