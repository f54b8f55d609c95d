package dev.cairn.source.disk;

import dev.cairn.source.Item;
import dev.cairn.source.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A folder's sources as one, under the folder's rules. A path belongs to the first that has it; the disk comes last. */
public record AllSources(List<Source> others, DiskSource disk) implements Source {

    @Override
    public List<Item> list(String within) {
        Map<String, Item> items = new LinkedHashMap<>();
        others.stream()
                .flatMap(source -> source.list(within).stream())
                .filter(item -> !disk.excludes(item.path()))
                .forEach(item -> items.putIfAbsent(item.path(), item));
        disk.list(within).forEach(item -> items.putIfAbsent(item.path(), item));
        return List.copyOf(items.values());
    }

    @Override
    public Optional<Item> item(String path) {
        return others.stream()
                .flatMap(source -> source.item(path).stream())
                .findFirst()
                .or(() -> disk.item(path));
    }
}
