package dev.logit.domain.math;

/** Random choices that depend only on a seed and a position, so that any thread or machine makes the same ones. */
public final class Scramble {
    private Scramble() {}

    /** Well-mixed bits from two numbers, by the finaliser of SplitMix64 (Steele, Lea and Flood 2014). */
    public static long mix(long seed, long position) {
        long bits = seed + (position + 1) * 0x9e3779b97f4a7c15L;
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }

    /** A number from 0 up to 1. */
    public static double uniform(long seed, long position) {
        return (mix(seed, position) >>> 11) * 0x1p-53;
    }

    /** Where a position lands in a shuffle of {@code 0 .. size - 1}: a Feistel network, repeated until it is in range. */
    public static long shuffle(long seed, long position, long size) {
        int half = (Long.SIZE - Long.numberOfLeadingZeros(size)) / 2 + 1;
        long mask = (1L << half) - 1;
        long place = position;
        do {
            for (int round = 0; round < 4; round++) {
                long low = place & mask;
                place = (low << half) | ((place >>> half) ^ (mix(mix(seed, round), low) & mask));
            }
        } while (place >= size);
        return place;
    }
}
