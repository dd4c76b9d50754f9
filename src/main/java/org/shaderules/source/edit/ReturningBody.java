package org.shaderules.source.edit;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Access;
import org.shaderules.source.Arm;
import org.shaderules.source.Block;
import org.shaderules.source.Declare;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.If;
import org.shaderules.source.Mode;
import org.shaderules.source.Operator;
import org.shaderules.source.Parameter;
import org.shaderules.source.Reference;
import org.shaderules.source.Remark;
import org.shaderules.source.Return;
import org.shaderules.source.Scalar;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;

/** Makes a function's body keep its outputs in variables of its own, and return them wherever it ends. */
final class ReturningBody {
    private final Workshop shop;
    private final Function original;
    private final ResultShape result;
    private final MutableList<Declare> locals = new FastList<>();
    private final List<Variable> outputs = new FastList<>();
    private final MutableMap<Variable, Variable> holders = new UnifiedMap<>();
    private final MutableMap<Parameter, Parameter> inputs = new UnifiedMap<>();

    ReturningBody(Workshop shop, Function original, ResultShape result) {
        this.shop = shop;
        this.original = original;
        this.result = result;
    }

    /** Makes the variable for the next output, which is still a parameter of the original. */
    void add(Parameter output, Mode mode) {
        Parameter input = mode == Mode.INOUT ? byValue(output) : null;
        if (input != null) {
            inputs.put(output, input);
        }
        // GLSL can write a value parameter, and WGSL cannot.
        Variable holder =
                input != null && !shop.wgsl ? input : local(output, input == null ? null : new Reference(input));
        holder.nameAt(output.nameToken());
        holders.put(output, holder);
        outputs.add(holder);
    }

    private Parameter byValue(Parameter output) {
        if (!shop.wgsl) {
            return Signatures.renewed(output, Mode.IN);
        }
        Parameter input = new Parameter(output.name() + "_in", Variable.Kind.LET, Mode.IN, output.valueType());
        input.add(shop.language.typeName(output.valueType()));
        return input;
    }

    private Variable local(Parameter output, @Nullable Expression value) {
        Declare declare = shop.local(
                Signatures.nameOf(output), Variable.Kind.VAR, output.valueType(), output.precision(), value, original);
        shop.inheritQualifiers(output, declare);
        shop.changes.remark(declare, commentAfter(output));
        locals.add(declare);
        return Workshop.variableOf(declare);
    }

    /** The comment that ends a parameter's line, on either side of its comma or parenthesis. */
    private List<Remark> commentAfter(Parameter output) {
        return output.lastToken() == SourceNode.NONE
                ? List.of()
                : IntStream.of(output.lastToken() + 1, output.lastToken() + 2)
                        .filter(shop.shader.tokens()::mayFollowComment)
                        .mapToObj(gap -> new Remark(gap, Remark.Part.TRAILING))
                        .toList();
    }

    /** The value parameter that stands for an inout one. */
    Parameter inputFor(Parameter inout) {
        return Objects.requireNonNull(inputs.get(inout));
    }

    /** The body is detached, so that its names can be bound anew without touching their text. */
    void rewrite(Block body) {
        for (Reference use : body.all(Reference.class)) {
            Variable holder = holders.get(use.target());
            if (holder != null) {
                use.resolve(holder);
                if (shop.wgsl) {
                    dropIndirection(use);
                }
            }
        }
        body.all(Return.class).forEach(this::addOutputs);
        // WGSL lets only a function with no result run off its end.
        if (!endsInReturn(body) && !(shop.wgsl && hasResult())) {
            shop.append(body, new Return(result.pack(hasResult() ? undefinedResult(body) : null, outputs)));
        }
        locals.reverseForEach(local -> shop.prepend(body, local));
    }

    private boolean hasResult() {
        return original.returnType() != Scalar.VOID;
    }

    /** A name that was a pointer is now the variable: {@code *p} becomes {@code p}, and {@code p} becomes {@code &p}. */
    private void dropIndirection(Reference use) {
        if (use.parent() instanceof Unary pointee && pointee.operator() == Operator.DEREFERENCE) {
            shop.dropParentheses(pointee);
            shop.changes.replace(pointee, new Reference(use.target()));
        } else if (!(use.parent() instanceof Access access && access.base() == use)) {
            shop.rework(use, () -> shop.typed(new Unary(Operator.ADDRESS_OF, use)));
        }
    }

    private void addOutputs(Return exit) {
        Expression value = exit.value();
        if (value != null && hasResult()) {
            shop.rework(value, () -> result.pack(value, outputs));
            return;
        }
        if (value != null) {
            shop.before(exit, shop.evaluate(shop.take(value)));
        }
        shop.changes.replace(exit, new Return(result.pack(null, outputs)));
    }

    private Reference undefinedResult(Block body) {
        Declare declare =
                shop.local("result", Variable.Kind.VAR, original.returnType(), original.precision(), null, original);
        return new Reference(Workshop.variableOf(shop.append(body, declare)));
    }

    private static boolean endsInReturn(@Nullable Statement statement) {
        if (statement instanceof If chain) {
            return endsInReturn(chain.otherwise())
                    && chain.arms().stream().map(Arm::body).allMatch(ReturningBody::endsInReturn);
        }
        return statement instanceof Block block ? endsInReturn(block.last()) : statement instanceof Return;
    }
}
