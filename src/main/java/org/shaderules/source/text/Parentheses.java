package org.shaderules.source.text;

import java.util.Objects;
import org.shaderules.source.Access;
import org.shaderules.source.Arm;
import org.shaderules.source.Assignment;
import org.shaderules.source.Binary;
import org.shaderules.source.Conditional;
import org.shaderules.source.Expression;
import org.shaderules.source.Increment;
import org.shaderules.source.Index;
import org.shaderules.source.Length;
import org.shaderules.source.Literal;
import org.shaderules.source.Member;
import org.shaderules.source.Operator;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;
import org.shaderules.source.Tokens;
import org.shaderules.source.Unary;

/** Tells where an expression needs parentheses that the tokens around it do not supply. */
final class Parentheses {
    private final Tokens tokens;
    private final Syntax syntax;

    Parentheses(Tokens tokens, Syntax syntax) {
        this.tokens = tokens;
        this.syntax = syntax;
    }

    /** @param afresh whether the node around it is laid out anew, so that its old parentheses are gone */
    boolean around(Expression operand, boolean afresh) {
        SourceNode parent = Objects.requireNonNull(operand.parent());
        if (afresh) {
            return (operand.parenthesized() && parent instanceof Expression) || bindsTooLoosely(operand, parent);
        }
        if (operand.slotFirst() == operand.firstToken()
                && operand.slotLast() == operand.lastToken()
                && !operand.pasted()) {
            return false;
        }
        boolean enclosed = operand.slotFirst() > parent.firstToken()
                && tokens.is(operand.slotFirst() - 1, '(')
                && tokens.is(operand.slotLast() + 1, ')');
        return (!enclosed || operand.precedence() == Operator.COMMA.precedence()) && bindsTooLoosely(operand, parent);
    }

    /** Whether an operand must be put in parentheses to stay one. */
    private boolean bindsTooLoosely(Expression operand, SourceNode parent) {
        int needed = needed(operand, parent);
        return operand.precedence() < needed
                || (parent instanceof Expression outer && syntax.needsParentheses(operand, outer))
                || (parent instanceof Member && operand instanceof Literal);
    }

    private static int needed(Expression operand, SourceNode parent) {
        boolean first = operand == parent.firstChild();
        int assignment = Operator.COMMA.precedence() + 1;
        if (parent instanceof Binary binary) {
            return binary.precedence() + (first ? 0 : 1);
        }
        if (parent instanceof Conditional) {
            return first ? Operator.OR.precedence() : assignment;
        }
        if (parent instanceof Unary
                || parent instanceof Increment
                || parent instanceof Length
                || (parent instanceof Access && first)) {
            return ((Expression) parent).precedence();
        }
        if (parent instanceof Assignment && first) {
            return Operator.NEGATE.precedence();
        }
        return parent instanceof Statement || parent instanceof Arm || parent instanceof Index ? 0 : assignment;
    }
}
