package dev.cairn.catalog;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * All of a folder's endpoints.
 *
 * @param all by path, then in the order in which their file's linkers gave them
 * @param paths of the files that have any, by id
 */
public record Endpoints(List<Endpoint> all, Map<Integer, String> paths) {
    public List<Endpoint> of(Endpoint.Role role) {
        return all.stream().filter(each -> each.role() == role).toList();
    }

    public String pathOf(Endpoint endpoint) {
        return Objects.requireNonNull(paths.get(endpoint.file()));
    }
}
