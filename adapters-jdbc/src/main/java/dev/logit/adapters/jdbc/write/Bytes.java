package dev.logit.adapters.jdbc.write;

import java.util.Arrays;

/** A growing array of bytes for one thread. ByteArrayOutputStream would take a lock for each byte. */
final class Bytes {
    private byte[] bytes = new byte[1 << 16];
    private int size;

    void add(int oneByte) {
        reserve(1);
        bytes[size++] = (byte) oneByte;
    }

    void add(byte[] source, int from, int to) {
        reserve(to - from);
        System.arraycopy(source, from, bytes, size, to - from);
        size += to - from;
    }

    void addAscii(String text) {
        for (int at = 0; at < text.length(); at++) {
            add(text.charAt(at));
        }
    }

    /** Adds a number's lowest bytes, the most significant first. */
    void addBigEndian(long number, int count) {
        for (int shift = Byte.SIZE * (count - 1); shift >= 0; shift -= Byte.SIZE) {
            add((int) (number >> shift));
        }
    }

    byte[] toArray() {
        return Arrays.copyOf(bytes, size);
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + more));
        }
    }
}
