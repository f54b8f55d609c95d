/** Turns published weights into the files that the analysers' runtimes load. Stateless; the model store publishes the result. */
@NullMarked
package dev.cairn.media.convert;

import org.jspecify.annotations.NullMarked;
