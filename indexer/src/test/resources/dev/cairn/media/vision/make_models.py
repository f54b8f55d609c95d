"""Writes tiny, randomly initialised CLIP and SigLIP models, and the vectors that transformers computes with them.

Run it in this folder, with torch, transformers, onnx and pillow installed. TextToFrameTest reads what it writes.
Each is stored as it is published: CLIP as ONNX, SigLIP as safetensors.
"""

import json
from pathlib import Path

import numpy
import torch
import transformers
from PIL import Image
from tokenizers import Tokenizer, models, pre_tokenizers, processors

WORDS = ["<pad>", "<unk>", "a", "red", "car", "in", "the", "street", "<start>", "<end>"]
TEXTS = ["a red car", "the car in the zoo " * 30]
SIZES = [(97, 61), (45, 80), (20, 17)]
TOWER = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}


class Half(torch.nn.Module):
    def __init__(self, model: torch.nn.Module, method: str) -> None:
        super().__init__()
        self.model, self.method = model, method

    def forward(self, values: torch.Tensor) -> torch.Tensor:
        return getattr(self.model, self.method)(values).pooler_output


def picture(width: int, height: int) -> Image.Image:
    y, x, channel = numpy.mgrid[:height, :width, :3]
    return Image.fromarray(((x * x + 7 * y * (channel + 1) + 80 * channel) % 256).astype("uint8"))


def write(name, model, images, template, outputs, **padding) -> None:
    folder = Path(name)
    folder.mkdir(exist_ok=True)
    words = Tokenizer(models.WordLevel({word: i for i, word in enumerate(WORDS)}, "<unk>"))
    words.pre_tokenizer = pre_tokenizers.Whitespace()
    words.post_processor = processors.TemplateProcessing(template, special_tokens=[("<start>", 8), ("<end>", 9)])
    words.save(str(folder / "tokenizer.json"), pretty=False)
    images.save_pretrained(folder)
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=words, pad_token="<pad>")
    ids = [tokenizer(text, truncation=True, return_tensors="pt", **padding).input_ids for text in TEXTS]
    pixels = [images(picture(*size), return_tensors="pt").pixel_values for size in SIZES]
    expected = {}
    for half, method, inputs, given, output in (
        ("text", "get_text_features", ids, "input_ids", outputs[0]),
        ("vision", "get_image_features", pixels, "pixel_values", outputs[1]),
    ):
        network = Half(model, method).eval()
        expected[half] = [torch.nn.functional.normalize(network(one))[0].tolist() for one in inputs]
        if output is None:
            model.save_pretrained(folder)
            continue
        (folder / "onnx").mkdir(exist_ok=True)
        torch.onnx.export(
            network,
            (inputs[0],),
            folder / "onnx" / f"{half}_model_quantized.onnx",
            input_names=[given],
            output_names=[output],
            dynamic_axes={given: {1: "tokens"}} if half == "text" else None,
            opset_version=17,
            dynamo=False,
        )
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")


torch.manual_seed(1)
text = {**TOWER, "vocab_size": len(WORDS), "bos_token_id": 8, "eos_token_id": 9, "pad_token_id": 0}
vision = {**TOWER, "image_size": 32, "patch_size": 8}
towers = {"text_config": text, "vision_config": vision, "attn_implementation": "eager"}
write(
    "clip",
    transformers.CLIPModel(transformers.CLIPConfig(projection_dim=8, **towers)),
    transformers.CLIPImageProcessorPil(size={"shortest_edge": 32}, crop_size=32),
    "<start> $A <end>",
    ("text_embeds", "image_embeds"),
    max_length=77,
)
siglip = transformers.SiglipModel(transformers.SiglipConfig(**towers))
# Biases start at zero and norms at one, which would hide a graph that leaves one out.
for parameter in siglip.parameters():
    if parameter.dim() == 1:
        parameter.data += 0.2 * torch.randn_like(parameter)
write(
    "siglip",
    siglip,
    transformers.SiglipImageProcessorPil(size={"height": 32, "width": 32}, resample=2),
    "$A <end>",
    (None, None),
    max_length=64,
    padding="max_length",
)
