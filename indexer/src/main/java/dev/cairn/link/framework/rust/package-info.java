/** axum, and Rust's HTTP clients. */
@NullMarked
package dev.cairn.link.framework.rust;

import org.jspecify.annotations.NullMarked;
