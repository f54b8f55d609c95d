/**
 * Finds a folder's files, and notices when they change. It only reads, and never follows a link.
 *
 * <p>Invariant: a scan is the truth, and the watcher only says where to scan sooner. A {@link dev.cairn.source.disk.Scanner}
 * belongs to one thread; the watcher and the rules' sources are thread-safe.
 */
@NullMarked
package dev.cairn.source.disk;

import org.jspecify.annotations.NullMarked;
