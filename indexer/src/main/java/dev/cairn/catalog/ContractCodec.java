package dev.cairn.catalog;

import dev.cairn.api.Contract;
import dev.cairn.core.Json;
import dev.cairn.format.Passage;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file's contracts as one compressed JSON array, by ordinal: together they take a fifth of the room. */
final class ContractCodec {
    private ContractCodec() {}

    static byte[] encode(List<Passage> passages) {
        List<@Nullable Contract> contracts = new ArrayList<>();
        passages.forEach(passage -> contracts.add(passage.contract()));
        return Blobs.pack(Json.write(contracts).getBytes(StandardCharsets.UTF_8));
    }

    static @Nullable Contract[] decode(byte[] packed) {
        return Json.read(new String(Blobs.unpack(packed), StandardCharsets.UTF_8), Contract[].class);
    }
}
