/** The models: their manifest and downloads, embedding, OCR and chat. Nothing here knows a folder or its stores. */
@NullMarked
package dev.cairn.model;

import org.jspecify.annotations.NullMarked;
