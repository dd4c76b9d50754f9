package org.shaderules.api;

/**
 * The work that one pattern of a rule did on one shader, joining facts to what the patterns before it had matched.
 *
 * @param rule the first rule that has the join; others may share it
 * @param place of that rule
 * @param pattern its type, with the constraints that name earlier variables
 * @param indexed whether an index narrows the search
 * @param matches the partial matches that came to it; one that changed counts again
 * @param facts the facts that came to it, likewise
 * @param pairs how often a match was tried with a fact
 */
public record Join(String rule, Place place, String pattern, boolean indexed, long matches, long facts, long pairs) {
    private static final int FEWEST_ON_A_SIDE = 8;
    private static final int DENSE_ONE_IN = 4;
    private static final int MANY_TRIES_EACH = 32;

    /**
     * Whether its work goes with the product of its sides, not their sum: both are more than a handful, and it tried dozens
     * of pairs for each member of the larger side, or with no index a quarter of all possible pairs.
     */
    public boolean quadratic() {
        return Math.min(matches, facts) >= FEWEST_ON_A_SIDE
                && ((!indexed && pairs * DENSE_ONE_IN >= matches * facts)
                        || pairs >= MANY_TRIES_EACH * Math.max(matches, facts));
    }
}
