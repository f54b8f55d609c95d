package dev.cairn.source.packages.cargo;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a Cargo.toml says of other crates. */
public final class CargoManifest {
    private static final List<String> TABLES = List.of("dependencies", "dev-dependencies", "build-dependencies");

    /**
     * @param key the name that the manifest gives the crate
     * @param passedOn whether the crate's users need it too
     */
    public record Entry(String key, JsonNode written, boolean passedOn) {}

    private CargoManifest() {}

    /** For every target. */
    public static List<Entry> dependencies(JsonNode manifest) {
        List<JsonNode> targets = new ArrayList<>(List.of(manifest));
        manifest.path("target").forEach(targets::add);
        List<Entry> all = new ArrayList<>();
        for (JsonNode target : targets) {
            for (String table : TABLES) {
                for (Map.Entry<String, JsonNode> entry : target.path(table).properties()) {
                    all.add(new Entry(entry.getKey(), entry.getValue(), table.equals("dependencies")));
                }
            }
        }
        return all;
    }

    /** A name as code spells it. */
    public static String identifier(String name) {
        return name.replace('-', '_');
    }
}
