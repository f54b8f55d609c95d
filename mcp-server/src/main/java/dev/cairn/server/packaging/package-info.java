/**
 * Makes the release archive; {@code ./mvnw -Pdist package} runs it. It is single-threaded, and an archive appears under
 * its name only once it is whole.
 */
@NullMarked
package dev.cairn.server.packaging;

import org.jspecify.annotations.NullMarked;
