package org.shaderules.compare;

import java.util.List;
import java.util.Optional;
import org.shaderules.api.Join;
import org.shaderules.api.Profile;

/**
 * How one candidate did.
 *
 * @param name the candidate's, numbered if an earlier one has it too
 * @param outcomes in the order of the shaders
 * @param total over the shaders that are {@linkplain Findings#compared compared}; empty if it rewrote none of them
 * @param speed empty when the total is
 * @param profile the sum over some passes, so only its shares have meaning; empty unless asked for
 * @param quadraticJoins each on the shader where it tried most pairs, the worst first; empty unless profiled
 */
public record Standing(
        String name,
        Candidate candidate,
        List<Outcome> outcomes,
        Optional<Tally> total,
        Optional<Speed> speed,
        Optional<Profile> profile,
        List<QuadraticJoin> quadraticJoins) {
    /** A join whose work grows quadratically, as it was on one shader. */
    public record QuadraticJoin(String shader, Join join) {}

    public List<Outcome.Failed> failures() {
        return outcomes.stream()
                .filter(Outcome.Failed.class::isInstance)
                .map(Outcome.Failed.class::cast)
                .toList();
    }
}
