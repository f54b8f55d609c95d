/** Go's routers and HTTP clients. */
@NullMarked
package dev.cairn.link.framework.go;

import org.jspecify.annotations.NullMarked;
