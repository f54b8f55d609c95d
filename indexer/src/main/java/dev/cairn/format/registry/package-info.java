/** The list of document formats. It lies above their packages, so that none of them depends on another. */
@NullMarked
package dev.cairn.format.registry;

import org.jspecify.annotations.NullMarked;
