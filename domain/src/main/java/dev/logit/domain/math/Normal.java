package dev.logit.domain.math;

/** Facts about the standard normal distribution. */
public final class Normal {
    /** How many standard errors a 95% interval reaches to each side. */
    public static final double REACH_95 = 1.959963984540054;

    private Normal() {}
}
