#!/usr/bin/env bash
# Reads scans and pictures with the real Tesseract and Debian's language data.
set -euo pipefail

data=/usr/share/tesseract-ocr/5/tessdata
if [[ ! -f $data/eng.traineddata || ! -f $data/por.traineddata ]]; then
  apt-get -qq update
  apt-get -qq install --no-install-recommends tesseract-ocr-eng tesseract-ocr-por
fi
.ci/wide-tests indexer 'TextRecognizerTest,LanguageDataTest,PdfFormatTest,PdfTablesTest,PictureTypeTest,IndexedPicturesTest'
