package org.shaderules.wgsl;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Access;
import org.shaderules.source.Arm;
import org.shaderules.source.Assignment;
import org.shaderules.source.Binary;
import org.shaderules.source.Block;
import org.shaderules.source.Break;
import org.shaderules.source.BreakIf;
import org.shaderules.source.Call;
import org.shaderules.source.Case;
import org.shaderules.source.Continue;
import org.shaderules.source.Continuing;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.If;
import org.shaderules.source.Loop;
import org.shaderules.source.Mode;
import org.shaderules.source.Operator;
import org.shaderules.source.Parameter;
import org.shaderules.source.PointerType;
import org.shaderules.source.PointerUse;
import org.shaderules.source.Reference;
import org.shaderules.source.Return;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;
import org.shaderules.source.Switch;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;
import org.shaderules.source.Write;

/** Works out what one function does through its pointer parameters. Sets of parameters are sets of their positions. */
final class PointerUses {
    /** A name for what a parameter points at, or for a part of that. */
    private record Alias(int parameter, boolean partial) {}

    private final Map<Parameter, PointerUse> known;
    private final Map<Variable, Alias> aliases = new UnifiedMap<>();
    private final BitSet written = new BitSet();
    private final BitSet escaped = new BitSet();
    private final BitSet needed = new BitSet();

    /** Those that may still hold what the caller put there: here, after the innermost loop or switch, and at its next trip. */
    private BitSet fromCaller = new BitSet();

    private BitSet atBreak = new BitSet();
    private BitSet atContinue = new BitSet();

    private PointerUses(Map<Parameter, PointerUse> known) {
        this.known = known;
    }

    /** Adds a function's parameters to those known, among which are its callees'. */
    static void add(Function function, Map<Parameter, PointerUse> known) {
        List<Parameter> parameters = function.parameters();
        PointerUses uses = new PointerUses(known);
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).type() instanceof PointerType) {
                uses.aliases.put(parameters.get(i), new Alias(i, false));
                uses.fromCaller.set(i);
            }
        }
        if (!uses.aliases.isEmpty()) {
            uses.statement(function.body());
            uses.jump(uses.needed);
        }
        for (int i = 0; i < parameters.size(); i++) {
            Mode mode = !uses.written.get(i) ? Mode.IN : uses.needed.get(i) ? Mode.INOUT : Mode.OUT;
            known.put(parameters.get(i), new PointerUse(mode, uses.escaped.get(i)));
        }
    }

    private void statement(@Nullable Statement statement) {
        if (statement instanceof Block block) {
            for (Statement next = block.first(); next != null && !(next instanceof Continuing); next = next.next()) {
                statement(next);
            }
        } else if (statement instanceof If chain) {
            branches(chain);
        } else if (statement instanceof Switch choice) {
            cases(choice);
        } else if (statement instanceof Loop loop) {
            loop(loop);
        } else if (statement instanceof Break || statement instanceof Continue) {
            jump(statement instanceof Break ? atBreak : atContinue);
        } else if (statement != null) {
            evaluate(statement);
            if (statement instanceof Return) {
                jump(needed);
            } else if (statement instanceof BreakIf) {
                atBreak.or(fromCaller);
            }
        }
    }

    private void jump(BitSet target) {
        target.or(fromCaller);
        fromCaller.clear();
    }

    private void branches(If chain) {
        BitSet after = new BitSet();
        for (Arm arm : chain.arms()) {
            evaluate(arm.condition());
            branch(arm.body(), after);
        }
        statement(chain.otherwise());
        fromCaller.or(after);
    }

    private void branch(Block body, BitSet after) {
        BitSet before = (BitSet) fromCaller.clone();
        statement(body);
        jump(after);
        fromCaller = before;
    }

    private void cases(Switch choice) {
        evaluate(choice.selector());
        BitSet outer = atBreak;
        atBreak = new BitSet();
        for (Case clause : choice.cases()) {
            branch(clause.body(), atBreak);
        }
        fromCaller = atBreak;
        atBreak = outer;
    }

    /** One trip tells all, since a later one starts with no more from the caller than the first. */
    private void loop(Loop loop) {
        statement(loop.initializer());
        BitSet outerBreak = atBreak;
        BitSet outerContinue = atContinue;
        atBreak = new BitSet();
        atContinue = new BitSet();
        Expression condition = loop.condition();
        if (condition != null) {
            evaluate(condition);
            atBreak.or(fromCaller);
        }
        statement(loop.body());
        fromCaller.or(atContinue);
        Continuing continuing = loop.continuing();
        statement(continuing == null ? loop.step() : continuing.body());
        fromCaller = atBreak;
        atBreak = outerBreak;
        atContinue = outerContinue;
    }

    /** Stores count from the end of the expression, and only if no {@code &&} or {@code ||} can skip them. */
    private void evaluate(SourceNode root) {
        BitSet replaced = new BitSet();
        boolean certain = true;
        for (SourceNode node = root; node != null; node = node.following(root)) {
            certain &=
                    !(node.parent() instanceof Binary lazy && lazy.operator().lazy() && node.previousSibling() != null);
            Alias alias = node instanceof Reference reference ? aliases.get(reference.target()) : null;
            if (alias != null && replaces((Reference) node, alias) && certain) {
                replaced.set(alias.parameter);
            }
        }
        fromCaller.andNot(replaced);
    }

    /** Notes one use of a pointer, and tells whether it writes the whole of what the parameter points at. */
    private boolean replaces(Reference reference, Alias alias) {
        Expression view = reference;
        boolean partial = alias.partial;
        while (view.parent() instanceof Expression outer && sameMemory(view, outer)) {
            partial |= outer instanceof Access;
            view = outer;
        }
        SourceNode user = Objects.requireNonNull(view.parent());
        boolean pointer = view.type() instanceof PointerType;
        if (pointer && user instanceof Variable name) {
            aliases.put(name, new Alias(alias.parameter, partial));
            return false;
        }
        PointerUse use = pointer ? passed(view, user) : new PointerUse(accessed(view, user), false);
        if (use.escapes()) {
            escaped.set(alias.parameter);
        }
        if (use.mode() != Mode.IN) {
            written.set(alias.parameter);
        }
        if (use.mode() != Mode.OUT && fromCaller.get(alias.parameter)) {
            needed.set(alias.parameter);
        }
        return use.mode() == Mode.OUT && !partial;
    }

    private static boolean sameMemory(Expression inner, Expression outer) {
        return (outer instanceof Access access && access.base() == inner)
                || (outer instanceof Unary unary
                        && (unary.operator() == Operator.DEREFERENCE || unary.operator() == Operator.ADDRESS_OF));
    }

    private PointerUse passed(Expression pointer, SourceNode user) {
        PointerUse use =
                user instanceof Call call ? known.get(call.callee().parameter(call.positionOf(pointer))) : null;
        return use != null
                ? use
                : user instanceof Evaluate ? new PointerUse(Mode.IN, false) : new PointerUse(Mode.INOUT, true);
    }

    private static Mode accessed(Expression place, SourceNode user) {
        if (!(user instanceof Write write) || write.target() != place) {
            return Mode.IN;
        }
        return write instanceof Assignment assignment && assignment.operator() == null ? Mode.OUT : Mode.INOUT;
    }
}
