/**
 * Decides what is analysed when, and records what comes back. One thread steps a folder's jobs; scans and requests come
 * from others. All state that matters is in the store, and a result is committed only if its job is still the one that
 * was started, so cancelling or changing a file in the middle of a batch needs no lock.
 */
@NullMarked
package dev.cairn.media.jobs;

import org.jspecify.annotations.NullMarked;
