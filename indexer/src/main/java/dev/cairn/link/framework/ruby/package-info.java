/** Rails: its routes, and the requests of its tests. */
@NullMarked
package dev.cairn.link.framework.ruby;

import org.jspecify.annotations.NullMarked;
