package dev.cairn.docs;

import dev.cairn.core.Lines;
import dev.cairn.secrets.Secrets;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A .env file, by variable. Its values were masked before it gets here. */
final class EnvFormat extends KeyedFormat {
    private static final Pattern VARIABLE = Pattern.compile("\\s*+(?:export\\s++)?([A-Za-z_][\\w.-]*+)\\s*+[=:]");

    EnvFormat(Windows windows) {
        super("env", windows);
    }

    @Override
    public boolean reads(String path) {
        return Secrets.isEnvFile(path);
    }

    @Override
    void findKeys(Lines text, Consumer<Key> keys, Consumer<String> diagnostics) {
        for (int number = 1; number <= text.count(); number++) {
            Matcher variable = VARIABLE.matcher(text.line(number));
            if (variable.lookingAt()) {
                keys.accept(new Key(number, variable.group(1)));
            }
        }
    }
}
