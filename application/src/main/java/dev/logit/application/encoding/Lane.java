package dev.logit.application.encoding;

import static java.util.Objects.requireNonNull;

import dev.logit.application.intake.RawBlock;
import dev.logit.application.intake.RawColumn;
import dev.logit.application.intake.Sort;
import dev.logit.application.intake.Vocabulary;
import dev.logit.domain.cell.DecimalMark;
import dev.logit.domain.cell.LevelKeys;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** How one raw column becomes one array of a block. */
sealed interface Lane extends Serializable {
    /** The position among the raw columns. */
    int column();

    /** Numbers, in which true and false are 1 and 0. */
    record OfNumbers(int column, DecimalMark mark) implements Lane {
        /** The function for blocks whose codes are into this vocabulary. */
        Function<RawBlock, double[]> bind(Vocabulary vocabulary) {
            return block -> {
                RawColumn cells = block.columns()[column];
                double[] numbers = cells.numbers(mark);
                if (numbers != null) {
                    return numbers;
                }
                int[] codes = requireNonNull(cells.codes());
                double[] truths = new double[codes.length];
                for (int row = 0; row < codes.length; row++) {
                    Sort sort = vocabulary.hasOverflowed() ? Sort.BLANK : vocabulary.sort(codes[row]);
                    truths[row] = sort == Sort.TRUE ? 1 : sort == Sort.FALSE ? 0 : Double.NaN;
                }
                return truths;
            };
        }
    }

    /** The codes of levels. */
    record OfLevels(int column, Levels levels) implements Lane {
        /** The function for blocks whose codes are into this vocabulary. */
        Function<RawBlock, int[]> bind(Vocabulary vocabulary) {
            Map<String, Integer> codeByKey = new HashMap<>();
            levels.keys().forEach(key -> codeByKey.put(key, codeByKey.size()));
            LevelKeys keys = new LevelKeys(levels.keepsCase(), levels.mark());
            int[] recoded = new int[vocabulary.size()];
            for (int code = 0; code < recoded.length; code++) {
                recoded[code] = vocabulary.sort(code) == Sort.BLANK
                        ? levels.gapCode()
                        : requireNonNull(codeByKey.get(keys.keyOf(vocabulary.spelling(code))));
            }
            return block -> recode(block, recoded, codeByKey);
        }

        private int[] recode(RawBlock block, int[] recoded, Map<String, Integer> codeByKey) {
            RawColumn cells = block.columns()[column];
            int[] raw = cells.codes();
            double[] numbers = cells.numbers(levels.mark());
            int[] codes = new int[block.rows()];
            for (int row = 0; row < codes.length; row++) {
                codes[row] = raw != null && raw[row] != Vocabulary.NO_CODE
                        ? recoded[raw[row]]
                        : requireNonNull(codeByKey.get(LevelKeys.spell(requireNonNull(numbers)[row])));
            }
            return codes;
        }
    }
}
