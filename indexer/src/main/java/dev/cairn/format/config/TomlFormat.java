package dev.cairn.format.config;

import dev.cairn.core.Lines;
import dev.cairn.format.document.Windows;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** TOML, by table, and by key before the first table. Only strings and brackets are followed, so any version is read. */
public final class TomlFormat extends KeyedFormat {
    private static final Pattern TABLE = Pattern.compile("\\s*+\\[{1,2}+\\s*+([^\\[\\]]++)]");
    private static final Pattern KEY = Pattern.compile("\\s*+([^\\s=#][^=]*+)=");

    public TomlFormat(Windows windows) {
        super("toml", windows, "toml");
    }

    @Override
    void findKeys(Lines text, Consumer<Key> keys, Consumer<String> diagnostics) {
        readKeys(text, (table, key, line) -> {
            if (table.isEmpty() || key.isEmpty()) {
                keys.accept(new Key(line, table + key));
            }
        });
    }

    static void readKeys(Lines text, SectionKeys keys) {
        Nesting nesting = new Nesting();
        String current = "";
        for (int number = 1; number <= text.count(); number++) {
            String line = text.line(number);
            Matcher table = TABLE.matcher(line);
            Matcher key = KEY.matcher(line);
            if (nesting.isOutside() && table.lookingAt()) {
                current = table.group(1);
                keys.accept(current, "", number);
            } else if (nesting.isOutside() && key.lookingAt()) {
                keys.accept(current, key.group(1), number);
            }
            nesting.follow(line);
        }
    }

    /** Whether a line starts within a value that an earlier line opened. */
    private static final class Nesting {
        private String quote = "";
        private int brackets;

        boolean isOutside() {
            return quote.isEmpty() && brackets <= 0;
        }

        void follow(String line) {
            for (int at = 0; at < line.length() && !(quote.isEmpty() && line.charAt(at) == '#'); at++) {
                char c = line.charAt(at);
                if (!quote.isEmpty()) {
                    if (line.startsWith(quote, at)) {
                        at += quote.length() - 1;
                        quote = "";
                    } else if (c == '\\' && quote.startsWith("\"")) {
                        at++;
                    }
                } else if (c == '"' || c == '\'') {
                    String triple = String.valueOf(c).repeat(3);
                    quote = line.startsWith(triple, at) ? triple : String.valueOf(c);
                    at += quote.length() - 1;
                } else {
                    brackets += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
                }
            }
            quote = quote.length() == 1 ? "" : quote;
        }
    }
}
