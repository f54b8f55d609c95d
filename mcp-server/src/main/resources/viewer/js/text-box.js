/** @file A box of one line that keeps the line breaks of a pasted report, which a browser would drop. */

const BREAK = "⏎";

/** @param {string} text */
const onOneLine = (text) => text.replace(/\r\n?|\n/g, BREAK);

export class TextBox {
  element;

  /** @param {HTMLInputElement} element */
  constructor(element) {
    this.element = element;
    element.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text/plain").trimEnd() ?? "";
      if (/[\r\n]/.test(pasted)) {
        event.preventDefault();
        element.setRangeText(onOneLine(pasted), element.selectionStart ?? 0, element.selectionEnd ?? 0, "end");
        element.dispatchEvent(new Event("input"));
      }
    });
  }

  get value() {
    return this.element.value.replaceAll(BREAK, "\n");
  }

  set value(text) {
    this.element.value = onOneLine(text);
  }
}
