/** Finds the code within files that are more than code. Nothing is shared between threads. */
@NullMarked
package dev.cairn.format.code.embedded;

import org.jspecify.annotations.NullMarked;
