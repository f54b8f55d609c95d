#!/usr/bin/env bash
# Reads scanned pages with the real Tesseract and Debian's language data.
set -euo pipefail

if [[ ! -f /usr/share/tesseract-ocr/5/tessdata/eng.traineddata ]]; then
  apt-get -qq update
  apt-get -qq install --no-install-recommends tesseract-ocr-eng
fi
.ci/wide-tests indexer 'TextRecognizerTest,LanguageDataTest,PdfFormatTest'
