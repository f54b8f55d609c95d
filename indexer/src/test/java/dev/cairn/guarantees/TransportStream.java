package dev.cairn.guarantees;

import java.nio.ByteBuffer;

/** Writes an MPEG transport stream without tables, as one that was cut from a broadcast may be. */
final class TransportStream {
    private static final int PACKET_BYTES = 188;
    private static final int FRAMES_PER_SECOND = 42;
    /** 1,152 samples at 48 kHz, on the clock of 90 kHz. */
    private static final int FRAME_TICKS = 2160;
    /** Of MPEG audio layer II at 32 kbit/s. */
    private static final int FRAME_BYTES = 96;

    private static final int PES_HEADER_BYTES = 14;

    private TransportStream() {}

    /** Each packet holds one frame of sound. */
    static byte[] ofSilence(int seconds) {
        ByteBuffer stream = ByteBuffer.allocate(seconds * FRAMES_PER_SECOND * PACKET_BYTES);
        int stuffing = PACKET_BYTES - 5 - PES_HEADER_BYTES - FRAME_BYTES;
        for (int frame = 0; stream.hasRemaining(); frame++) {
            int time = frame * FRAME_TICKS;
            stream.putInt(0x47410030 | (frame & 15)).put((byte) stuffing).put(new byte[stuffing]);
            stream.putInt(0x000001C0).putShort((short) (8 + FRAME_BYTES)).putInt(0x80800521);
            stream.putShort((short) ((time >> 15 << 1) | 1)).putShort((short) ((time << 1) | 1));
            stream.putInt(0xFFFD14C0).put(new byte[FRAME_BYTES - 4]);
        }
        return stream.array();
    }
}
