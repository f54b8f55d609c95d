/** Lists the linkers. Their ids differ, and no quick linker is replaced by two slow ones in one language. */
@NullMarked
package dev.cairn.link.registry;

import org.jspecify.annotations.NullMarked;
