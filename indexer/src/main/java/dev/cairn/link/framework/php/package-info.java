/** Laravel: its routes, its HTTP client and the requests of its tests. */
@NullMarked
package dev.cairn.link.framework.php;

import org.jspecify.annotations.NullMarked;
