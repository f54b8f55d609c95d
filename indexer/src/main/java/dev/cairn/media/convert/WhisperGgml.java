package dev.cairn.media.convert;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.LittleEndianDataOutputStream;
import dev.cairn.core.Json;
import dev.cairn.core.Texts;
import dev.cairn.model.weights.Safetensors;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Rewrites Whisper's published weights in the ggml layout that whisper.cpp loads. */
public final class WhisperGgml {
    private static final int MAGIC = 0x67676d6c;
    private static final int HALF_PRECISION = 1;
    private static final String END_OF_TEXT = "<|endoftext|>";
    private static final List<String> DIMENSIONS = Texts.words("""
            vocab_size max_source_positions d_model encoder_attention_heads encoder_layers max_target_positions
            d_model decoder_attention_heads decoder_layers num_mel_bins
            """);

    /** From the published names to OpenAI's original ones, in the order in which they must be applied. */
    private static final String[][] RENAMES = {
        {"model.", ""},
        {"encoder.layer_norm", "encoder.ln_post"},
        {"decoder.layer_norm", "decoder.ln"},
        {"embed_positions.weight", "positional_embedding"},
        {"embed_tokens", "token_embedding"},
        {"layers", "blocks"},
        {"final_layer_norm", "mlp_ln"},
        {"_layer_norm", "_ln"},
        {"self_attn", "attn"},
        {"encoder_attn", "cross_attn"},
        {"q_proj", "query"},
        {"k_proj", "key"},
        {"v_proj", "value"},
        {"out_proj", "out"},
        {"fc1", "mlp.0"},
        {"fc2", "mlp.2"}
    };

    private final LittleEndianDataOutputStream out;

    private WhisperGgml(OutputStream out) {
        this.out = new LittleEndianDataOutputStream(out);
    }

    public static void write(Path folder, Path target) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(target), 1 << 16)) {
            WhisperGgml writer = new WhisperGgml(out);
            writer.header(json(folder, "config.json"));
            writer.filters(json(folder, "preprocessor_config.json").path("mel_filters"));
            writer.vocabulary(json(folder, "vocab.json"));
            Safetensors weights = new Safetensors(folder.resolve("model.safetensors"));
            for (Safetensors.Tensor tensor : weights.tensors()) {
                if (tensor.name().startsWith("model.")) {
                    writer.tensor(tensor, weights.floats(tensor.name()));
                }
            }
        }
    }

    private static JsonNode json(Path folder, String name) throws IOException {
        return Json.MAPPER.readTree(folder.resolve(name).toFile());
    }

    private void header(JsonNode config) throws IOException {
        out.writeInt(MAGIC);
        for (String dimension : DIMENSIONS) {
            out.writeInt(config.path(dimension).asInt());
        }
        out.writeInt(HALF_PRECISION);
    }

    private void filters(JsonNode rows) throws IOException {
        out.writeInt(rows.size());
        out.writeInt(rows.path(0).size());
        for (JsonNode row : rows) {
            for (JsonNode value : row) {
                out.writeFloat(value.floatValue());
            }
        }
    }

    private void vocabulary(JsonNode ids) throws IOException {
        Map<Integer, String> tokens = new TreeMap<>();
        ids.properties().forEach(token -> tokens.put(token.getValue().asInt(), token.getKey()));
        tokens.values().remove(END_OF_TEXT);
        int[] unprintable = IntStream.range(0, 256)
                .filter(b -> b <= ' ' || (b >= 0x7F && b <= 0xA0) || b == 0xAD)
                .toArray();
        out.writeInt(tokens.size());
        for (String token : tokens.values()) {
            out.writeInt(token.length());
            // Byte-level BPE writes a printable byte as itself, and the nth other one as U+0100 + n.
            for (int i = 0; i < token.length(); i++) {
                char letter = token.charAt(i);
                out.write(letter < 256 ? letter : unprintable[letter - 256]);
            }
        }
    }

    private void tensor(Safetensors.Tensor tensor, float[] values) throws IOException {
        String name = tensor.name();
        for (String[] rename : RENAMES) {
            name = name.replace(rename[0], rename[1]);
        }
        List<Long> shape = name.matches("encoder\\.conv\\d\\.bias")
                ? List.of(tensor.shape().get(0), 1L)
                : tensor.shape();
        boolean half = tensor.shape().size() > 1 && !name.endsWith("positional_embedding");
        out.writeInt(shape.size());
        out.writeInt(name.length());
        out.writeInt(half ? HALF_PRECISION : 0);
        for (int i = shape.size() - 1; i >= 0; i--) {
            out.writeInt(Math.toIntExact(shape.get(i)));
        }
        out.write(name.getBytes(StandardCharsets.US_ASCII));
        ByteBuffer data = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
        for (float value : values) {
            if (half) {
                data.putShort(toHalf(value));
            } else {
                data.putFloat(value);
            }
            if (!data.hasRemaining()) {
                out.write(data.array());
                data.clear();
            }
        }
        out.write(data.array(), 0, data.position());
    }

    /** The nearest IEEE 754 half-precision number; the JDK has this only from version 20. */
    static short toHalf(float value) {
        int sign = (Float.floatToRawIntBits(value) >>> 16) & 0x8000;
        float size = Math.min(Math.abs(value), 65504f);
        int exponent = Math.max(Math.getExponent(size), -14);
        // The leading one of the significand carries into the exponent's field, so that starts one lower.
        return (short) (sign | (((exponent + 14) << 10) + (int) Math.rint(Math.scalb(size, 10 - exponent))));
    }
}
