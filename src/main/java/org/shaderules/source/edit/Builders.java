package org.shaderules.source.edit;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.shaderules.source.Binary;
import org.shaderules.source.Break;
import org.shaderules.source.Builtin;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.Index;
import org.shaderules.source.Member;
import org.shaderules.source.Operator;
import org.shaderules.source.Reference;
import org.shaderules.source.Return;
import org.shaderules.source.Scalar;
import org.shaderules.source.Statement;
import org.shaderules.source.Type;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;

/**
 * Plans for new expressions and statements, for a verb to place. Where a builder takes an {@code Object}, that is an expression,
 * a variable, a number or a boolean. A node of the shader is moved if it lies in what the verb replaces, and copied otherwise.
 */
public final class Builders {
    private Builders() {}

    private static Expression expression(Sketch.Recipe recipe, Object... parts) {
        return new Sketch.OfExpression(Arrays.asList(parts), recipe);
    }

    private static Statement statement(Sketch.Recipe recipe, Object... parts) {
        return new Sketch.OfStatement(Arrays.asList(parts), recipe);
    }

    /** An expression written as shader text, each {@code {}} standing for the next of the holes. */
    public static Expression code(String text, Object... holes) {
        return expression((site, parts) -> site.templates().expression(text, parts, site.place()), holes);
    }

    /** A copy of an expression, even where it could be moved. */
    public static Expression copy(Expression original) {
        Expression copy = original instanceof Sketch ? original : Workshop.copy(original);
        return expression((site, parts) -> site.value(parts.get(0)), copy);
    }

    /** A use of a variable. */
    public static Expression read(Variable variable) {
        return expression((site, parts) -> new Reference(variable));
    }

    /** A scalar, or a vector with one value in every component. */
    public static Expression constant(Type type, Number value) {
        return expression((site, parts) -> site.shop().constant(type, value));
    }

    /** Any operator with two operands. */
    public static Expression binary(Operator operator, Object left, Object right) {
        return expression(
                (site, parts) ->
                        site.shop().typed(new Binary(operator, site.value(parts.get(0)), site.value(parts.get(1)))),
                left,
                right);
    }

    /** {@code left + right}. */
    public static Expression add(Object left, Object right) {
        return binary(Operator.ADD, left, right);
    }

    /** {@code left - right}. */
    public static Expression sub(Object left, Object right) {
        return binary(Operator.SUBTRACT, left, right);
    }

    /** {@code left * right}. */
    public static Expression mul(Object left, Object right) {
        return binary(Operator.MULTIPLY, left, right);
    }

    /** {@code left / right}. */
    public static Expression div(Object left, Object right) {
        return binary(Operator.DIVIDE, left, right);
    }

    /** {@code -operand}, or for a truth value {@code !operand}. */
    public static Expression negate(Object operand) {
        return expression(
                (site, parts) -> {
                    Expression value = site.value(parts.get(0));
                    return value.type() == Scalar.BOOL
                            ? site.shop().not(value)
                            : site.shop().typed(new Unary(Operator.NEGATE, value));
                },
                operand);
    }

    /** A field or a swizzle. */
    public static Expression member(Object base, String name) {
        return expression((site, parts) -> site.shop().typed(new Member(site.value(parts.get(0)), name)), base);
    }

    /** {@code base[index]}. */
    public static Expression index(Object base, Object index) {
        return expression(
                (site, parts) -> site.shop().typed(new Index(site.value(parts.get(0)), site.value(parts.get(1)))),
                base,
                index);
    }

    /** A call to a builtin. */
    public static Expression builtin(String name, Object... arguments) {
        return expression(
                (site, parts) -> site.shop().typed(site.given(new BuiltinCall(Builtin.unknown(name)), parts)),
                arguments);
    }

    /** The lesser. */
    public static Expression min(Object first, Object second) {
        return builtin("min", first, second);
    }

    /** The greater. */
    public static Expression max(Object first, Object second) {
        return builtin("max", first, second);
    }

    /** A value held between two bounds. */
    public static Expression clamp(Object value, Object low, Object high) {
        return builtin("clamp", value, low, high);
    }

    /** A call to a function of the shader. */
    public static Expression call(Function callee, Object... arguments) {
        return expression((site, parts) -> site.given(new Call(callee), parts), arguments);
    }

    /** A constructor or a conversion. */
    public static Expression construct(Type type, Object... arguments) {
        return expression((site, parts) -> site.given(site.shop().construct(type, List.of()), parts), arguments);
    }

    /** {@code target = value;} */
    public static Statement assign(Object target, Object value) {
        return statement(
                (site, parts) -> Workshop.assign(site.value(parts.get(0)), site.value(parts.get(1))), target, value);
    }

    /** A statement that evaluates an expression for its effects. */
    public static Statement evaluate(Expression expression) {
        return statement((site, parts) -> site.shop().evaluate(site.value(parts.get(0))), expression);
    }

    /** Statements in braces. */
    public static Statement block(Statement... statements) {
        return statement(
                (site, parts) ->
                        Workshop.block(parts.stream().map(Statement.class::cast).toList()),
                (Object[]) statements);
    }

    /** An {@code if} with no {@code else}. */
    public static Statement ifThen(Object condition, Statement... body) {
        return statement(
                (site, parts) -> Workshop.ifThen(
                        site.value(parts.get(0)),
                        parts.stream().skip(1).map(Statement.class::cast).toArray(Statement[]::new)),
                Stream.concat(Stream.of(condition), Stream.of(body)).toArray());
    }

    /** {@code break;} */
    public static Statement breakOut() {
        return statement((site, parts) -> new Break());
    }

    /** {@code return value;} */
    public static Statement returnOf(Object value) {
        return statement((site, parts) -> new Return(site.value(parts.get(0))), value);
    }
}
