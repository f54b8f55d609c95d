/**
 * Adds Cairn to the configuration of MCP clients. The files are the user's: an edit changes only Cairn's own entry,
 * every edit is worked out before the first is written, and a file is replaced in one step. Nothing here is shared
 * between threads.
 */
@NullMarked
package dev.cairn.server.install;

import org.jspecify.annotations.NullMarked;
