package org.shaderules.source.edit;

import java.util.Objects;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Arm;
import org.shaderules.source.Binary;
import org.shaderules.source.Call;
import org.shaderules.source.Case;
import org.shaderules.source.Expression;
import org.shaderules.source.If;
import org.shaderules.source.Shader;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;

/** Measures nesting, which compilers limit: Tint to 127 levels of statements, where an {@code if} and its body are two. */
final class Depth {
    /** One level of nesting. A link in a chain such as a sum counts one unit, since compilers allow far more of those. */
    static final int LEVEL = 4;

    private static final int TINTS_LIMIT = 127;

    private final Shader shader;
    private @Nullable Boolean beyondTint;

    Depth(Shader shader) {
        this.shader = shader;
    }

    /** How deep an expression is. */
    static int of(Expression expression) {
        return deepest(
                expression,
                node -> node.parent() instanceof Binary outer
                                && outer.firstChild() == node
                                && node instanceof Binary inner
                                && inner.precedence() >= outer.precedence()
                        ? 1
                        : LEVEL);
    }

    /** How deep it lies in its statement. */
    static int around(Expression expression) {
        int depth = 0;
        for (Expression outer = expression.enclosing(Expression.class);
                outer != null;
                outer = outer.enclosing(Expression.class)) {
            depth += LEVEL;
        }
        return depth;
    }

    /** How many statements deep the callee's would nest if they were pasted at a call; 0 if none of them holds another. */
    int afterPasting(Call call) {
        boolean nestsArms = shader.wgsl() && !Boolean.TRUE.equals(beyondTint);
        int depth = afterPasting(call, nestsArms);
        return nestsArms && depth > TINTS_LIMIT / 2 && beyondTint() ? afterPasting(call, false) : depth;
    }

    /** A shader that Tint rejects as it is must be meant for a compiler that takes long chains. */
    private boolean beyondTint() {
        if (beyondTint == null) {
            beyondTint = deepest(shader, node -> statementLevels(node, true)) > TINTS_LIMIT;
        }
        return beyondTint;
    }

    private static int afterPasting(Call call, boolean nestsArms) {
        int own = deepest(Objects.requireNonNull(call.callee().body()), node -> statementLevels(node, nestsArms));
        if (own <= 1) {
            return 0;
        }
        int depth = own;
        for (SourceNode outer = call.statement(); outer != null; outer = outer.parent()) {
            depth += statementLevels(outer, nestsArms);
        }
        return depth;
    }

    /** To Tint each {@code else if} lies inside the one before. */
    private static int statementLevels(SourceNode node, boolean nestsArms) {
        int levels = node instanceof Statement || node instanceof Case ? 1 : 0;
        if (nestsArms && node.parent() instanceof If) {
            for (SourceNode arm = node.previousSibling();
                    arm instanceof Arm && levels <= TINTS_LIMIT;
                    arm = arm.previousSibling()) {
                levels++;
            }
        }
        return levels;
    }

    private static int deepest(SourceNode root, ToIntFunction<SourceNode> weight) {
        int deepest = 0;
        int depth = 0;
        SourceNode node = root;
        while (true) {
            SourceNode next = node.firstChild();
            while (next == null && node != root) {
                depth -= weight.applyAsInt(node);
                next = node.nextSibling();
                node = next == null ? Workshop.parentOf(node) : node;
            }
            if (next == null) {
                return deepest;
            }
            node = next;
            depth += weight.applyAsInt(node);
            deepest = Math.max(deepest, depth);
        }
    }
}
