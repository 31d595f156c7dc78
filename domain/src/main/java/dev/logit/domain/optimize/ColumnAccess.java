package dev.logit.domain.optimize;

/** A Hessian H among some terms, and a step d along them that starts at 0 and changes one term at a time. */
public interface ColumnAccess {
    /** The diagonal element of H, by position among the terms. */
    double curvature(int position);

    /** The element of H d. */
    double product(int position);

    /** Adds to one element of d. */
    void move(int position, double distance);
}
