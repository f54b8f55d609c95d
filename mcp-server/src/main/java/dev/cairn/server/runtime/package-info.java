/** What front and engine both know about their own process. Nothing here has state that changes. */
@NullMarked
package dev.cairn.server.runtime;

import org.jspecify.annotations.NullMarked;
