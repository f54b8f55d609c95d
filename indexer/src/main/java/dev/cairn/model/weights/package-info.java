/**
 * Reads published model weights and describes networks over them, so that a model that is published as safetensors runs
 * without Python. Nothing here is thread-safe, and nothing is made durable: the model store publishes what is written.
 */
@NullMarked
package dev.cairn.model.weights;

import org.jspecify.annotations.NullMarked;
