/**
 * Loads native libraries from files that are extracted once, under the data directory's cache.
 *
 * <p>A file appears by an atomic move, in a folder named by its content, so processes of different builds may share
 * the cache. A library is loaded once per process, with its telemetry off. Everything here is thread-safe.
 */
@NullMarked
package dev.cairn.core.natives;

import org.jspecify.annotations.NullMarked;
