package org.shaderules.source.facts;

import org.jspecify.annotations.Nullable;
import org.shaderules.source.Empty;
import org.shaderules.source.If;
import org.shaderules.source.Loop;
import org.shaderules.source.Return;
import org.shaderules.source.Statement;
import org.shaderules.source.Switch;

/**
 * A statement is a return or holds one. The rest says how things stood when that was found.
 *
 * @param owner the statement around it
 * @param inLoop whether a {@code break} after it has something to leave: a loop or a switch
 * @param followed whether its block has statements after it
 */
public record Leaves(
        Exit exit, Statement statement, @Nullable Statement owner, boolean inLoop, boolean followed) {
    public Leaves(Exit exit, Statement statement) {
        this(exit, statement, statement.owner(), statement.breakTarget() != null, followed(exit, statement));
    }

    private static boolean followed(Exit exit, Statement statement) {
        Statement next = statement.next();
        while (next instanceof Empty) {
            next = next.next();
        }
        return next != null && next != exit.closing();
    }

    /** The same, once nothing follows the statement. */
    public Leaves last() {
        return new Leaves(exit, statement, owner, inLoop, false);
    }

    /** Whether it is a loop or a switch, and so stops a {@code break} from going further. */
    public boolean breakable() {
        return statement instanceof Loop || statement instanceof Switch;
    }

    /** Whether it is a return, and so holds no other. */
    public boolean direct() {
        return statement instanceof Return;
    }

    public boolean guardClause() {
        return statement instanceof If chain && chain.guardClause();
    }
}
