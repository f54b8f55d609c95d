package dev.cairn.model.ocr;

/**
 * One recognised line.
 *
 * @param confidence from 0 to 1
 */
public record TextLine(String text, double confidence) {}
