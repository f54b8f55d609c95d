package dev.cairn.format.config;

import dev.cairn.core.Lines;
import dev.cairn.format.document.Windows;
import dev.cairn.format.secrets.Secrets;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A .env file, by variable. Its secrets were masked before it gets here. */
public final class EnvFormat extends KeyedFormat {
    private static final Pattern VARIABLE =
            Pattern.compile("\\s*+(?:export\\s++)?([A-Za-z_][\\w.-]*+)\\s*+[=:]\\s*+([\"'`])?");

    public EnvFormat(Windows windows) {
        super("env", windows);
    }

    @Override
    public boolean reads(String path) {
        return Secrets.isEnvFile(path);
    }

    @Override
    void findKeys(Lines text, Consumer<Key> keys, Consumer<String> diagnostics) {
        readKeys(text, keys);
    }

    static void readKeys(Lines text, Consumer<Key> keys) {
        for (int number = 1; number <= text.count(); number++) {
            Matcher variable = VARIABLE.matcher(text.line(number));
            if (variable.lookingAt()) {
                keys.accept(new Key(number, variable.group(1)));
                number = lastLine(text, number, variable);
            }
        }
    }

    /** A quoted value may go on over lines that look like variables. */
    private static int lastLine(Lines text, int first, Matcher variable) {
        String quote = variable.group(2);
        if (quote == null || text.line(first).indexOf(quote, variable.end()) >= 0) {
            return first;
        }
        for (int number = first + 1; number <= text.count(); number++) {
            if (text.line(number).contains(quote)) {
                return number;
            }
        }
        return first;
    }
}
