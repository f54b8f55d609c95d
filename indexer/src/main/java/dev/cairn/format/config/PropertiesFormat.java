package dev.cairn.format.config;

import dev.cairn.core.Lines;
import dev.cairn.format.document.Windows;
import dev.cairn.format.secrets.Secrets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Java properties, by the first part of their keys, and INI files, by section. */
public final class PropertiesFormat extends KeyedFormat {
    private static final Pattern SECTION = Pattern.compile("\\[([^\\[\\]]++)]");
    private static final Pattern KEY = Pattern.compile("[^\\s=:#!;][^\\s=:]*+");

    public PropertiesFormat(Windows windows) {
        super("properties", windows, "properties", "ini", "cfg");
    }

    @Override
    void findKeys(Lines text, Consumer<Key> keys, Consumer<String> diagnostics) {
        List<Key> groups = new ArrayList<>();
        readKeys(text, (section, key, line) -> {
            if (key.isEmpty()) {
                groups.add(new Key(line, section));
            } else if (section.isEmpty()) {
                join(groups, new Key(line, key));
            }
        });
        groups.forEach(keys);
    }

    static void readKeys(Lines text, SectionKeys keys) {
        String current = "";
        boolean continued = false;
        for (int number = 1; number <= text.count(); number++) {
            String line = text.line(number).strip();
            Matcher section = SECTION.matcher(line);
            Matcher key = KEY.matcher(line);
            if (!continued && section.matches() && !line.equals(Secrets.MASK)) {
                current = section.group(1);
                keys.accept(current, "", number);
            } else if (!continued && key.lookingAt() && !line.equals(Secrets.MASK)) {
                keys.accept(current, key.group(), number);
            }
            continued = line.endsWith("\\") && !line.endsWith("\\\\") && !line.startsWith("#");
        }
    }

    /** Neighbours with the same first part form one group, named by all the parts that they share. */
    private static void join(List<Key> groups, Key key) {
        if (!groups.isEmpty()) {
            Key group = groups.get(groups.size() - 1);
            String[] parts = group.name().split("\\.", -1);
            int mismatch = Arrays.mismatch(parts, key.name().split("\\.", -1));
            if (mismatch != 0) {
                groups.set(
                        groups.size() - 1,
                        new Key(
                                group.line(),
                                String.join(".", Arrays.copyOf(parts, mismatch < 0 ? parts.length : mismatch))));
                return;
            }
        }
        groups.add(key);
    }
}
