package dev.cairn.query.ask;

import dev.cairn.model.chat.Tokens;
import java.util.Arrays;
import java.util.List;

/**
 * Consecutive lines of a passage. Only a single line that exceeds the budget is cut.
 *
 * @param first counted from 0, as is {@code last}
 */
record Excerpt(int first, int last, String text) {
    /**
     * The passage's start if that reaches the focus with room to spare; else the lines around the focus.
     *
     * @param margin what will be written before each line, and counts against the tokens
     */
    static Excerpt of(String passage, int focus, int tokens, String margin) {
        List<String> lines = List.of(passage.split("\n", -1));
        int[] costs =
                lines.stream().mapToInt(line -> Tokens.in(margin + line + "\n")).toArray();
        int centre = Math.min(focus, lines.size() - 1);
        int first = Arrays.stream(costs, 0, centre + 1).sum() <= tokens * 2 / 3 ? 0 : centre;
        int last = first;
        int left = tokens - costs[first];
        for (boolean grew = true; grew; ) {
            boolean down = last + 1 < costs.length && costs[last + 1] <= left;
            left -= down ? costs[++last] : 0;
            boolean up = first > 0 && costs[first - 1] <= left;
            left -= up ? costs[--first] : 0;
            grew = down || up;
        }
        while (first < last && lines.get(first).isBlank()) {
            first++;
        }
        while (first < last && lines.get(last).isBlank()) {
            last--;
        }
        return new Excerpt(first, last, Tokens.head(String.join("\n", lines.subList(first, last + 1)), tokens));
    }
}
