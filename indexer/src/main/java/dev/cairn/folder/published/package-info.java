/**
 * Shares a folder's index through an S3-compatible store: the publisher, and the replicas that serve what it wrote.
 *
 * <p>Invariant: a snapshot's objects are written once, under a name of their own, and the pointer to them last, so a
 * reader sees a whole snapshot or the one before. Nothing of a snapshot is opened before its names and checksums were
 * checked. A call runs on one snapshot from start to end, on any thread, and a local copy is deleted only once its
 * last call has ended. Credentials never leave this process.
 */
@NullMarked
package dev.cairn.folder.published;

import org.jspecify.annotations.NullMarked;
