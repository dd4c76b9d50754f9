package org.shaderules.source.edit;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Arm;
import org.shaderules.source.Assignment;
import org.shaderules.source.Attribute;
import org.shaderules.source.Block;
import org.shaderules.source.Break;
import org.shaderules.source.BreakIf;
import org.shaderules.source.Call;
import org.shaderules.source.Case;
import org.shaderules.source.Changes;
import org.shaderules.source.Construct;
import org.shaderules.source.Continuing;
import org.shaderules.source.Copies;
import org.shaderules.source.Declare;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.If;
import org.shaderules.source.Language;
import org.shaderules.source.Literal;
import org.shaderules.source.MatrixType;
import org.shaderules.source.Mode;
import org.shaderules.source.Operator;
import org.shaderules.source.Parameter;
import org.shaderules.source.Reference;
import org.shaderules.source.Remark;
import org.shaderules.source.Return;
import org.shaderules.source.Scalar;
import org.shaderules.source.Shader;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Space;
import org.shaderules.source.Statement;
import org.shaderules.source.Type;
import org.shaderules.source.TypeName;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;
import org.shaderules.source.Word;
import org.shaderules.source.Write;

/** Makes new, typed nodes for one shader, and puts statements in blocks. */
final class Workshop {
    final Shader shader;
    final Language language;
    final Changes changes;
    final boolean wgsl;

    /** Expressions that had a type, and of which a rule has since changed an operand's. */
    final Set<Expression> retyped = new UnifiedSet<>(0);

    Workshop(Shader shader) {
        this.shader = shader;
        language = shader.language();
        changes = new Changes(shader);
        wgsl = shader.wgsl();
    }

    /** The statement in a block that a node is part of. */
    static Statement line(SourceNode node) {
        Statement line = node instanceof Statement statement ? statement : node.enclosing(Statement.class);
        while (line != null && line.block() == null) {
            line = line.enclosing(Statement.class);
        }
        if (line == null) {
            throw new IllegalArgumentException("this " + node + " is not inside a function's body");
        }
        return line;
    }

    static SourceNode parentOf(SourceNode node) {
        return Objects.requireNonNull(node.parent(), "the node is no longer in the shader");
    }

    static <T extends SourceNode> T copy(T node) {
        return new Copies().of(node);
    }

    <T extends SourceNode> T take(T node) {
        return changes.take(node);
    }

    /** Puts a statement before a line, and under the comments above that line. */
    <T extends Statement> T before(Statement line, T statement) {
        changes.insert(parentOf(line), statement, line);
        changes.handLead(line, statement);
        return statement;
    }

    <T extends Statement> T after(Statement line, T statement) {
        return changes.insert(parentOf(line), statement, line.nextSibling());
    }

    <T extends Statement> T prepend(Block block, T statement) {
        return changes.insert(block, statement, block.first());
    }

    <T extends Statement> T append(Block block, T statement) {
        SourceNode last = block.lastChild();
        return changes.insert(block, statement, last instanceof Continuing || last instanceof BreakIf ? last : null);
    }

    /** The comments right before a token. */
    List<Remark> commentsBefore(int token) {
        return shader.tokens().mayFollowComment(token)
                ? List.of(new Remark(token, Remark.Part.TRAILING), new Remark(token, Remark.Part.LEADING))
                : List.of();
    }

    /** Those among a call's own tokens, which go with none of its arguments. */
    List<Remark> commentsAmongArguments(Call call) {
        List<Remark> comments = new FastList<>(0);
        if (call.firstToken() != SourceNode.NONE) {
            int gap = call.firstToken() + 1;
            for (Expression argument : call.arguments()) {
                if (argument.slotFirst() == SourceNode.NONE) {
                    return List.of();
                }
                addComments(gap, argument.slotFirst(), comments);
                gap = argument.slotLast() + 1;
            }
            addComments(gap, call.lastToken(), comments);
        }
        return comments;
    }

    private void addComments(int firstGap, int lastGap, List<Remark> comments) {
        for (int gap = firstGap; gap <= lastGap; gap++) {
            comments.addAll(commentsBefore(gap));
        }
    }

    /** Those between a return's value and its own tokens, which go with neither. */
    List<Remark> commentsAroundValue(Return exit) {
        if (exit.firstToken() == SourceNode.NONE || exit.lastToken() <= exit.firstToken() + 1) {
            return List.of();
        }
        List<Remark> comments = new FastList<>(commentsBefore(exit.firstToken() + 1));
        comments.addAll(commentsBefore(exit.lastToken()));
        return comments;
    }

    /** Removes a line whose work the statements before it have taken over, and leaves them its comments. */
    void dissolve(Statement line) {
        Statement previous = line.previous();
        Statement next = line.next();
        // Some versions of GLSL forbid a switch to end in a label.
        if (!wgsl
                && previous == null
                && next == null
                && parentOf(line).parent() instanceof Case last
                && last.nextSibling() == null) {
            changes.replace(line, new Break());
            return;
        }
        if (previous != null && line.slotFirst() == SourceNode.NONE) {
            changes.handTrail(line, previous);
            changes.remark(previous, line.remarks());
        } else if (next != null) {
            changes.remarkFirst(next, line.remarks());
        }
        take(line);
    }

    /** For an operand that is about to become a mere name. Its parentheses are tokens of the expression around it. */
    void dropParentheses(Expression operand) {
        if (operand.parenthesized() && operand.parent() instanceof Expression outer) {
            changes.reshape(outer);
        }
    }

    /** Replaces a node by something made from it. */
    <T extends Expression> T rework(Expression old, Supplier<T> maker) {
        Word marker = changes.replace(old, new Word(""));
        return changes.replace(marker, maker.get());
    }

    <T extends Expression> T typed(T expression) {
        language.resolve(expression);
        return expression;
    }

    Literal truth(boolean value) {
        return language.literal(Scalar.BOOL, value ? 1 : 0);
    }

    Expression not(Expression condition) {
        if (condition instanceof Unary negation && negation.operator() == Operator.NOT) {
            return take(negation.operand());
        }
        Unary negation = new Unary(Operator.NOT, condition);
        negation.setType(condition.type());
        return negation;
    }

    /** A constant with one value in every component. */
    Expression constant(Type type, Number value) {
        Scalar scalar = type.scalar();
        if (scalar == null || type instanceof MatrixType) {
            throw new IllegalArgumentException("a constant must be a scalar or a vector, not " + type);
        }
        if (value.doubleValue() < 0) {
            Number size = scalar.floating() ? (Number) (-value.doubleValue()) : (Number) (-value.longValue());
            return typed(new Unary(Operator.NEGATE, constant(type, size)));
        }
        Literal literal = language.literal(scalar, value);
        return type instanceof Scalar || type.isAbstract() ? literal : construct(type, List.of(literal));
    }

    /** A number as one would write it, with no type asked for. */
    Expression number(Number value) {
        boolean real = value instanceof Double || value instanceof Float;
        return constant(
                wgsl ? (real ? Scalar.ABSTRACT_FLOAT : Scalar.ABSTRACT_INT) : real ? Scalar.F32 : Scalar.I32, value);
    }

    Construct construct(Type type, List<Expression> arguments) {
        TypeName name = language.typeName(type);
        if (name == null) {
            throw new IllegalArgumentException("the type " + type + " cannot be written in this shader");
        }
        Construct construct = new Construct(name);
        construct.addAll(arguments);
        return construct;
    }

    /** A detached value with an implicit conversion spelled out. */
    Expression converted(Expression value, Type type) {
        if (value.type().equals(type)) {
            return value;
        }
        if (value instanceof Construct inferred && inferred.type().isAbstract() && type.scalar() != null) {
            return construct(type, inferred.arguments().stream().map(this::take).toList());
        }
        boolean negated = value instanceof Unary sign && sign.operand() instanceof Literal;
        Number number = value instanceof Literal || negated ? value.constantValue() : null;
        return number != null && type instanceof Scalar scalar && spellsExactly(number, value.type(), scalar, negated)
                ? constant(scalar, number)
                : construct(type, List.of(value));
    }

    /** Whether a literal of another type, with a sign if need be, has the value that converting a number gives. */
    private static boolean spellsExactly(Number number, Type from, Scalar to, boolean negated) {
        if (number instanceof Double
                && !(to.floating() && (from.isAbstract() || number.doubleValue() == number.floatValue()))) {
            return false;
        }
        return negated
                ? number.doubleValue() < 0 && number.doubleValue() > Integer.MIN_VALUE && !to.unsigned()
                : number.doubleValue() >= 0;
    }

    /** Keeps each call in some code to its callee, even below a GLSL overload that would fit its arguments better. */
    void spellOutConversions(SourceNode code) {
        for (Call call : wgsl ? List.<Call>of() : code.all(Call.class)) {
            for (Expression argument : call.arguments()) {
                Parameter parameter = call.callee().parameter(call.positionOf(argument));
                if (parameter != null
                        && parameter.mode() == Mode.IN
                        && argument.type().scalar() != null
                        && !argument.type().equals(parameter.type())) {
                    rework(argument, () -> converted(argument, parameter.type()));
                }
            }
        }
    }

    static Evaluate assign(Expression target, Expression value) {
        return new Evaluate(new Assignment(null, target, value), false);
    }

    static Evaluate assign(Variable target, Expression value) {
        return assign(new Reference(target), value);
    }

    /** A statement that evaluates a detached expression. WGSL lets only writes and some calls stand bare. */
    Evaluate evaluate(Expression expression) {
        boolean bare = expression instanceof Write
                || expression.type() == Scalar.VOID
                || (expression instanceof Call call && !call.callee().has("must_use"));
        return new Evaluate(expression, wgsl && !bare);
    }

    static Block block(List<? extends Statement> statements) {
        Block block = new Block(true);
        block.addAll(statements);
        return block;
    }

    static If ifThen(Expression condition, Statement... statements) {
        Arm arm = new Arm();
        arm.add(condition);
        arm.add(block(List.of(statements)));
        If chain = new If();
        chain.add(arm);
        return chain;
    }

    /**
     * A detached declaration of a local, for use at or near a place. A precision is written only where it is not the default.
     */
    Declare local(
            String name,
            Variable.Kind kind,
            Type type,
            @Nullable String precision,
            @Nullable Expression value,
            SourceNode place) {
        String written =
                precision == null || precision.equals(language.defaultPrecision(type, place)) ? null : precision;
        return language.declare(name, kind, Space.FUNCTION, type, written, value);
    }

    static Variable variableOf(Declare declare) {
        return Objects.requireNonNull(declare.variable());
    }

    /** Gives a new declaration those qualifiers of another that are about how its value is worked out. */
    void inheritQualifiers(SourceNode from, Declare to) {
        for (Attribute attribute : from.attributes()) {
            if (qualifiesValue(attribute) && !to.has(attribute.name())) {
                changes.insert(to, new Attribute(attribute.form(), attribute.name()), to.firstChild());
            }
        }
    }

    static boolean qualifiesValue(Attribute attribute) {
        return attribute.name().equals("precise") || attribute.name().equals("nonuniformEXT");
    }

    /** In WGSL merely naming a resource makes it part of the pipeline's layout. */
    static boolean namesResource(Expression value) {
        return value.shader().wgsl()
                && value.all(Reference.class).stream()
                        .anyMatch(use -> use.target().global() && use.target().space() != Space.PRIVATE);
    }

    /** Declares a flag before a line. */
    Variable flagBefore(Statement line, String name, boolean value) {
        return variableOf(before(line, local(name, Variable.Kind.VAR, Scalar.BOOL, null, truth(value), line)));
    }
}
