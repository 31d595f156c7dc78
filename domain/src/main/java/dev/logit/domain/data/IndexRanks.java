package dev.logit.domain.data;

import java.io.Serializable;
import java.util.BitSet;

/** Numbers a set of indexes from 0 in constant time, at a bit and a half for each possible index. */
public final class IndexRanks implements Serializable {
    private final long[] words;
    private final int[] before;

    public IndexRanks(BitSet indexes) {
        words = indexes.toLongArray();
        before = new int[words.length + 1];
        for (int word = 0; word < words.length; word++) {
            before[word + 1] = before[word] + Long.bitCount(words[word]);
        }
    }

    /** How many of the indexes are smaller than this one, or -1 if it is not among them. */
    public int rankOf(int index) {
        int word = index >>> 6;
        long bit = 1L << index;
        if (word >= words.length || (words[word] & bit) == 0) {
            return -1;
        }
        return before[word] + Long.bitCount(words[word] & (bit - 1));
    }
}
