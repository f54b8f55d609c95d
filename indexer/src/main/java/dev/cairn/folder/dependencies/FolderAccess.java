package dev.cairn.folder.dependencies;

import dev.cairn.source.disk.Scanner;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What one front may see of this machine. Thread-safe. */
public interface FolderAccess {
    /** An indexed folder's rules, as they are now. For one thread. */
    record Rules(Path root, Scanner scanner) {}

    /** Whether a real path lies in the front's folders or under an --allow. */
    boolean mayRead(Path real);

    /** The roots of the front's indexed folders, nested worktrees among them. */
    List<Path> indexedRoots();

    Scanner rulesOf(Path root);

    /** The front's own. */
    Map<String, String> variables();
}
