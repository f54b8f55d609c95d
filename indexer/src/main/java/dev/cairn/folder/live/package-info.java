/**
 * Keeps each folder's stores true to its sources.
 *
 * <p>One thread a folder scans, commits to the catalog, and brings words and rough edges along; slower jobs follow on
 * threads of their own, and pause while it works. A query that finds a cited file changed indexes that file itself. Every
 * step is idempotent and nothing but the stores records what is left to do, so recovering from a crash is just the next
 * scan.
 */
@NullMarked
package dev.cairn.folder.live;

import org.jspecify.annotations.NullMarked;
