/**
 * The dependencies of Maven's and Gradle's builds, and their source jars in those tools' local stores.
 *
 * <p>Invariant: every file is reached through {@link dev.cairn.source.packages.InstalledFiles}. A file that is missing
 * or malformed hides only what it would have named. All but the two ecosystems serve one listing, on one thread.
 */
@NullMarked
package dev.cairn.source.packages.jvm;

import org.jspecify.annotations.NullMarked;
