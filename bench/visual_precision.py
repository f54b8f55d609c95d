"""Compares each tower of the converted SigLIP 2 with the published one in transformers, on the calibration suite.

  visual_precision.py MODEL FOLDER

MODEL is the folder of `cairn models download siglip2-base`, and FOLDER keeps the suite's library. Needs torch,
transformers, onnxruntime and pillow.
"""

import itertools
import sys
import tempfile
from pathlib import Path

import numpy
import onnxruntime  # type: ignore[import-not-found]
import transformers  # type: ignore[import-not-found]
from PIL import Image  # type: ignore[import-not-found]
from scene_library import build, is_right
from video_library import ffmpeg

PUBLISHED = "google/siglip2-base-patch16-224"
SECONDS = 4
SURE = 0.10


def unit(rows: list[numpy.ndarray]) -> numpy.ndarray:
    matrix = numpy.array([row.ravel() for row in rows])
    return numpy.asarray(matrix / numpy.linalg.norm(matrix, axis=1, keepdims=True))


def main(converted: Path, folder: Path, scratch: Path) -> None:
    suite = build("calibration", folder)
    for item in suite.labels["items"]:
        every = f"select='isnan(prev_selected_t)+gte(t-prev_selected_t,{SECONDS})'"
        ffmpeg("-i", suite.video(item["id"]), "-vf", every, "-vsync", "vfr", scratch / f"{item['id']}.%03d.png")
    frames = sorted(scratch.iterdir())
    places = [(frame.name.split(".")[0], SECONDS * (int(frame.name.split(".")[1]) - 1)) for frame in frames]
    queries, absent = suite.labels["queries"], suite.labels["absent"]

    model = transformers.AutoModel.from_pretrained(PUBLISHED).eval().requires_grad_(False)
    processor = transformers.AutoProcessor.from_pretrained(PUBLISHED)
    pixels = [processor(images=Image.open(frame), return_tensors="pt").pixel_values for frame in frames]
    padded = {"padding": "max_length", "max_length": 64, "return_tensors": "pt"}
    ids = [processor(text=one["query"].lower(), **padded).input_ids for one in queries + absent]
    towers = {}
    for name, inputs, given in (("vision", pixels, "pixel_values"), ("text", ids, "input_ids")):
        session = onnxruntime.InferenceSession(converted / f"{name}.onnx")
        exact = unit([getattr(model, f"{name}_model")(one).pooler_output.numpy() for one in inputs])
        rounded = unit([session.run(None, {given: one.numpy()})[0] for one in inputs])
        cosines = (exact * rounded).sum(axis=1)
        print(f"{name}: cosine with transformers {cosines.mean():.4f} on average, {cosines.min():.4f} at least")
        towers[name] = {32: exact, 8: rounded}

    for vision, text in itertools.product((32, 8), repeat=2):
        scores = towers["text"][text] @ towers["vision"][vision].T
        firsts = [places[index] for index in scores.argmax(axis=1)[: len(queries)]]
        right = [
            is_right(item, at, at + SECONDS, one["truth"]) for (item, at), one in zip(firsts, queries, strict=True)
        ]
        sure = scores.max(axis=1) >= SURE
        print(
            f"vision in {vision} bits, text in {text}: {sum(right)} of {len(queries)} right,"
            f" {sure[: len(queries)][right].sum()} of those sure;"
            f" sure of {sure[len(queries) :].sum()} of {len(absent)} absent"
        )


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(sys.argv[1]), Path(sys.argv[2]), Path(temporary))
