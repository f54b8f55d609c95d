"""Writes the vectors that transformers computes with SigLIP 2's real weights, for RealSiglipTest.

Run it in this folder, with torch, transformers and pillow installed. Its arguments are the two photographs that
.ci/steps/video.sh keeps.
"""

import json
import sys
from pathlib import Path

import torch
import transformers
from PIL import Image

MODEL, REVISION = "google/siglip2-base-patch16-224", "75de2d55ec2d0b4efc50b3e9ad70dba96a7b2fa2"
TEXTS = ["A dog", "Uma praça à noite, vista de cima", "雪山 🏔 at dawn", "a long walk by the river " * 20]

model = transformers.AutoModel.from_pretrained(MODEL, revision=REVISION).eval()
processor = transformers.AutoProcessor.from_pretrained(MODEL, revision=REVISION)


def unit(output) -> list[float]:
    return [round(value, 4) for value in torch.nn.functional.normalize(output.pooler_output)[0].tolist()]


def of_text(text: str) -> list[float]:
    ids = processor(text=text.lower(), padding="max_length", max_length=64, truncation=True, return_tensors="pt")
    return unit(model.get_text_features(ids.input_ids))


def of_picture(path: str) -> list[float]:
    return unit(model.get_image_features(**processor(images=Image.open(path), return_tensors="pt")))


vectors = {
    "texts": {text: of_text(text) for text in TEXTS},
    "pictures": {Path(path).name: of_picture(path) for path in sys.argv[1:]},
}
Path("siglip2-base.json").write_text(json.dumps(vectors, separators=(",", ":")) + "\n")
