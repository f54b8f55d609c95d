"""Writes all-MiniLM-L6-v2 as a GGUF file, for the tests against Ollama and llama.cpp. Usage: minilm_gguf.py OUT.gguf"""

import json
import os
import sys
import urllib.request
from typing import Any

import gguf
from safetensors.numpy import load

REPOSITORY = "sentence-transformers/all-MiniLM-L6-v2"


def fetch(name: str) -> bytes:
    hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    with urllib.request.urlopen(f"{hub}/{REPOSITORY}/resolve/main/{name}", timeout=300) as reply:
        return bytes(reply.read())


def piece(token: str) -> str:
    """WordPiece marks the pieces that continue a word; GGUF marks those that start one."""
    if token.startswith("[") and token.endswith("]"):
        return token
    return token[2:] if token.startswith("##") else "\u2581" + token


def add_vocabulary(writer: Any, tokenizer: Any) -> None:
    ids = tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("bert")
    writer.add_token_list([piece(token) for token in tokens])
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_type_count(2)
    writer.add_bos_token_id(ids["[CLS]"])
    writer.add_eos_token_id(ids["[SEP]"])
    writer.add_sep_token_id(ids["[SEP]"])
    writer.add_unk_token_id(ids["[UNK]"])
    writer.add_pad_token_id(ids["[PAD]"])
    writer.add_mask_token_id(ids["[MASK]"])


def main(target: str) -> None:
    config = json.loads(fetch("config.json"))
    writer = gguf.GGUFWriter(target, "bert")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_layer_norm_eps(config["layer_norm_eps"])
    writer.add_causal_attention(False)
    writer.add_pooling_type(gguf.PoolingType.MEAN)
    writer.add_file_type(gguf.LlamaFileType.ALL_F32)
    add_vocabulary(writer, json.loads(fetch("tokenizer.json")))
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.BERT, config["num_hidden_layers"])
    for name, tensor in load(fetch("model.safetensors")).items():
        if not name.startswith("pooler.") and not name.endswith("position_ids"):
            writer.add_tensor(names.get_name(name, try_suffixes=(".weight", ".bias")), tensor)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(sys.argv[1])
