/** Turns files that are more than code, templates and notebooks, into code that an ordinary grammar reads. Nothing is shared between threads. */
@NullMarked
package dev.cairn.format.code.embedded;

import org.jspecify.annotations.NullMarked;
