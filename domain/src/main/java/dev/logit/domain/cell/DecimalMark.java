package dev.logit.domain.cell;

/** The character between a number's whole part and its fraction. The other one groups thousands. */
public enum DecimalMark {
    POINT,
    COMMA
}
