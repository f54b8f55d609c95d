/**
 * The manifest of models, and their files on this machine.
 *
 * <p>Invariant: a file gets its final name only after its checksum was verified, by an atomic move, so readers need no
 * lock and a crash leaves at most a partial file to resume. Writers of one model exclude each other across threads and
 * processes. The network is used by {@link dev.cairn.model.store.ModelStore#ensure} alone, which announces it.
 */
@NullMarked
package dev.cairn.model.store;

import org.jspecify.annotations.NullMarked;
