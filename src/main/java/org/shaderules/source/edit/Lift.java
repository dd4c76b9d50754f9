package org.shaderules.source.edit;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.EditListener;
import org.shaderules.ir.Node;
import org.shaderules.ir.Origin;
import org.shaderules.source.Arm;
import org.shaderules.source.Assignment;
import org.shaderules.source.Binary;
import org.shaderules.source.Call;
import org.shaderules.source.Declare;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.Footprint;
import org.shaderules.source.If;
import org.shaderules.source.Loop;
import org.shaderules.source.Operator;
import org.shaderules.source.Order;
import org.shaderules.source.Position;
import org.shaderules.source.Scalar;
import org.shaderules.source.Variable;
import org.shaderules.source.Write;

/**
 * The expression that is being lifted now, and what is still in its way. There is at most one such fact. Where something else
 * must be lifted first, the fact is about that until it is done.
 */
public final class Lift implements Node {
    /** What is to become of an expression once nothing is in its way. */
    public enum Goal {
        /** It is bound to a variable. */
        BIND,
        /** It becomes a statement of its own. */
        SEPARATE,
        /** It is an {@code &&}, {@code ||}, {@code ?:} or comma, and becomes statements. */
        UNFOLD,
        /** It stays where it is. */
        PREPARE
    }

    private static final class Task {
        final Expression expression;
        final Goal goal;
        final String name;
        final Variable.Kind kind;

        @Nullable
        Footprint footprint;

        Task(Expression expression, Goal goal, String name, Variable.Kind kind) {
            this.expression = expression;
            this.goal = goal;
            this.name = name;
            this.kind = kind;
        }
    }

    /** How things stand between two edits. Each part is looked for only when those before it are out of the way. */
    private record Standing(
            boolean done,
            @Nullable Position position,
            @Nullable Expression wrapper,
            @Nullable Assignment compound,
            @Nullable Expression obstacle) {}

    private final Deque<Task> tasks = new ArrayDeque<>();
    private final EditListener listener;
    private @Nullable Standing standing;
    private @Nullable PreparedCall prepared;
    private @Nullable CallResult result;

    Lift(EditListener listener) {
        this.listener = listener;
    }

    void start(Expression expression, Goal goal, String name, Variable.Kind kind) {
        tasks.push(new Task(expression, goal, name, kind));
        standing = null;
        listener.added(this);
        showArguments();
    }

    void finish() {
        tasks.pop();
        standing = null;
        if (tasks.isEmpty()) {
            listener.removed(this);
        } else {
            listener.changed(this);
        }
        showArguments();
    }

    /** Swaps the facts about a prepared call for those of the present task. */
    private void showArguments() {
        if (prepared != null) {
            prepared.arguments.each(listener::removed);
        }
        Call call = tasks.isEmpty() || !(listener.wants(Argument.class) || listener.wants(CallResult.class))
                ? null
                : preparedCall();
        prepared = call == null ? null : new PreparedCall(call);
        if (prepared != null) {
            prepared.arguments.each(listener::added);
        }
        showPreparedResult();
    }

    private void showPreparedResult() {
        show(prepared == null || !prepared.call.attached() ? null : prepared.result());
    }

    /** Swaps the {@link CallResult} fact for another, or for none. */
    void show(@Nullable CallResult next) {
        if (result != null) {
            listener.removed(result);
        }
        result = next;
        if (next != null) {
            listener.added(next);
        }
    }

    void notePassedThroughLocals(Collection<?> outputs) {
        for (int i = 0; prepared != null && i < prepared.arguments.size(); i++) {
            Argument old = prepared.arguments.get(i);
            if (outputs.contains(old.value())) {
                listener.removed(old);
                prepared.arguments.set(i, old.passedThroughLocal());
                listener.added(prepared.arguments.get(i));
            }
        }
    }

    /** Finishes the present task if it is about this expression. */
    void finish(Expression expression) {
        if (!tasks.isEmpty() && expression() == expression) {
            finish();
        }
    }

    /** Gives up every task, and tells which expression was asked for. */
    Expression abandon() {
        Expression requested = tasks.getLast().expression;
        tasks.clear();
        listener.removed(this);
        showArguments();
        return requested;
    }

    void shaderChanged() {
        if (prepared != null) {
            prepared.forget();
            prepared.arguments.each(listener::changed);
        }
        showPreparedResult();
        if (standing != null) {
            standing = null;
            listener.changed(this);
        }
    }

    private Standing standing() {
        if (standing == null) {
            standing = survey(tasks.element());
        }
        return standing;
    }

    private static Standing survey(Task task) {
        Expression expression = task.expression;
        if (!expression.attached() || (task.goal == Goal.SEPARATE && expression.alone())) {
            return new Standing(true, null, null, null, null);
        }
        Position position = expression.position();
        Expression wrapper = position == Position.PLAIN ? Order.wrapper(expression) : null;
        if (position != Position.PLAIN || wrapper != null) {
            return new Standing(false, position, wrapper, null, null);
        }
        if (task.footprint == null) {
            task.footprint = Footprint.of(expression);
        }
        Assignment compound = task.footprint.writes() ? Order.compoundAround(expression, task.footprint) : null;
        return new Standing(
                false, position, null, compound, compound == null ? Order.obstacle(expression, task.footprint) : null);
    }

    public Expression expression() {
        return tasks.element().expression;
    }

    /** The expression, if it is a call that was asked to be prepared and is still there. */
    public @Nullable Call preparedCall() {
        return goal() == Goal.PREPARE && expression() instanceof Call call && call.attached() ? call : null;
    }

    public Goal goal() {
        return tasks.element().goal;
    }

    /** What to call the variable. */
    public String name() {
        return tasks.element().name;
    }

    public Variable.Kind kind() {
        return tasks.element().kind;
    }

    /** Whether the goal has been reached some other way, or the expression is gone. */
    public boolean done() {
        return standing().done;
    }

    /** Null once it is done. */
    public @Nullable Position position() {
        return standing().position;
    }

    /** The outermost {@code &&}, {@code ||} or {@code ?:} that may skip it, or comma that it is an operand of. */
    public @Nullable Expression wrapper() {
        return standing().wrapper;
    }

    /** The WGSL assignment such as {@code x += e} around it, whose target it may change after that was read. */
    public @Nullable Assignment compound() {
        return standing().compound;
    }

    /** The nearest thing before it that it must not overtake: an effect, or a value that it may change. */
    public @Nullable Expression obstacle() {
        return standing().obstacle;
    }

    /** Whether nothing is in its way. */
    public boolean clear() {
        Standing now = standing();
        return now.position == Position.PLAIN && now.wrapper == null && now.compound == null && now.obstacle == null;
    }

    /** Whether its goal needs a variable of a type that none can have, or that we do not know. */
    public boolean unstorable() {
        Expression expression = expression();
        if (done() || goal() == Goal.PREPARE || expression.type() == Scalar.VOID) {
            return false;
        }
        if (expression.shader().wgsl()) {
            return expression.type().opaque();
        }
        boolean comma = expression instanceof Binary list && list.operator() == Operator.COMMA;
        boolean unused = expression.parent() instanceof Evaluate
                || (expression.parent() instanceof Binary list && list.operator() == Operator.COMMA);
        boolean needsVariable =
                goal() == Goal.BIND || !(unused || (comma && goal() == Goal.UNFOLD) || expression instanceof Binary);
        return needsVariable && !expression.shader().canStore(expression.type());
    }

    /** Whether it is storage being written, or has no value: binding it would not be the same. */
    public boolean valueless() {
        return !done()
                && goal() == Goal.BIND
                && (expression().written() || expression().type() == Scalar.VOID);
    }

    public boolean write() {
        return expression() instanceof Write;
    }

    /** The loop whose header it is in. */
    public @Nullable Loop loop() {
        return done() ? null : expression().loop();
    }

    /** Whether it stands between two trips of a loop that a {@code continue} belongs to. */
    public boolean continued() {
        Loop loop = position() == Position.LOOP_STEP || position() == Position.DO_CONDITION ? loop() : null;
        return loop != null && loop.continues();
    }

    public boolean wgsl() {
        return expression().shader().wgsl();
    }

    /** The {@code else if} whose condition it is in. */
    public @Nullable Arm arm() {
        return position() == Position.ELSE_IF ? expression().enclosing(Arm.class) : null;
    }

    /** How many levels that chain would nest if room were made in it arm by arm. */
    public int chainNesting() {
        Arm arm = arm();
        return arm == null ? 0 : Chains.nesting(arm);
    }

    /** Whether WGSL's uniformity analysis would still pass with the arms of that chain side by side. */
    public boolean uniformWhenFlat() {
        Arm arm = arm();
        return arm != null && arm.shader().language().staysUniformWhenFlattened((If) Workshop.parentOf(arm));
    }

    /** The declaration whose later variable it initialises. */
    public @Nullable Declare declare() {
        return position() == Position.LATER_VARIABLE ? expression().enclosing(Declare.class) : null;
    }

    @Override
    public Origin origin() {
        return tasks.isEmpty() ? Origin.UNKNOWN : expression().origin();
    }

    @Override
    public String toString() {
        return tasks.isEmpty() ? "Lift" : "Lift of " + expression();
    }
}
