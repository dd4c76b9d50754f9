package org.shaderules.source.edit;

import java.util.List;
import java.util.Objects;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Attribute;
import org.shaderules.source.Block;
import org.shaderules.source.Call;
import org.shaderules.source.Declare;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.Mode;
import org.shaderules.source.Operator;
import org.shaderules.source.Parameter;
import org.shaderules.source.Prototype;
import org.shaderules.source.Reference;
import org.shaderules.source.Return;
import org.shaderules.source.Scalar;
import org.shaderules.source.Shader;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;
import org.shaderules.source.TypeName;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;

/**
 * Splits one function in two. A new one takes its place and its body, and returns the outputs. The old one, which every call
 * still names, stands after it and is left with a body that calls it.
 */
final class Signatures {
    private static final List<String> PASSING = List.of("in", "out", "inout", "spirv_by_reference");

    private final Workshop shop;
    private final Function shim;
    private final List<Parameter> parameters;
    /** For each parameter, how it is passed if it is to be lowered, and otherwise {@code IN}. */
    private final List<Mode> modes;

    private final ResultShape result;
    private final Function lowered;

    private Signatures(Workshop shop, Function function, List<Mode> modes, ResultShape result, String name) {
        this.shop = shop;
        this.shim = function;
        this.parameters = function.parameters();
        this.modes = modes;
        this.result = result;
        this.lowered = new Function(name, result.type());
        lowered.succeed(function);
    }

    /** Gives the new function. */
    static Function split(
            Workshop shop, Function function, List<Parameter> outputs, boolean alwaysStruct, String name) {
        // One inside a function is only text, and goes on declaring the old signature.
        List<Prototype> prototypes = function.prototypes().stream()
                .filter(each -> each.parent() instanceof Shader)
                .toList();
        boolean announced = !prototypes.isEmpty() && prototypes.get(0).firstToken() < function.firstToken();
        SourceNode firstLine = announced ? Globals.lineOf(prototypes.get(0)) : function;
        List<Mode> modes = function.parameters().stream()
                .map(each -> outputs.contains(each) ? each.usage() : Mode.IN)
                .toList();
        ResultShape result = ResultShape.declare(shop, function, outputs, alwaysStruct, firstLine);
        Signatures split = new Signatures(shop, function, modes, result, name);
        split.define();
        prototypes.forEach(split::declare);
        return split.lowered;
    }

    private void define() {
        ReturningBody returning = new ReturningBody(shop, shim, result);
        for (int i = 0; i < parameters.size(); i++) {
            if (modes.get(i) != Mode.IN) {
                returning.add(parameters.get(i), modes.get(i));
            }
        }
        Block body = shop.take(Objects.requireNonNull(shim.body()));
        splitHeader(shim, lowered, returning);
        returning.rewrite(body);
        lowered.add(body);
        shop.changes.insert(shim, shimBody(), null);
        takePlace(shim, lowered);
    }

    private void declare(Prototype old) {
        Prototype prototype = new Prototype(lowered, SourceNode.NONE);
        splitHeader(old, prototype, null);
        takePlace(old, prototype);
    }

    /** The comments of the old line, those inside it too, become the new one's. */
    private void takePlace(SourceNode old, SourceNode line) {
        line.at(old.firstToken(), old.lastToken());
        shop.changes.reshape(line);
        shop.changes.replace(old, line);
        old.at(SourceNode.NONE, SourceNode.NONE);
        shop.changes.insert(Workshop.parentOf(line), old, line.nextSibling());
    }

    /** Fills a new header from an old one, which keeps only what its callers depend on. */
    private void splitHeader(SourceNode old, SourceNode header, @Nullable ReturningBody body) {
        int position = 0;
        for (SourceNode part : old.children(SourceNode.class)) {
            if (part instanceof Attribute attribute) {
                header.add(carried(attribute));
            } else if (part instanceof Parameter parameter) {
                Mode mode = modes.get(position++);
                shop.changes.replace(parameter, renewed(parameter, parameter.mode()));
                if (mode == Mode.IN) {
                    header.add(parameter);
                } else if (mode == Mode.INOUT) {
                    header.add(body == null ? renewed(parameter, Mode.IN) : body.inputFor(parameter));
                }
            } else if (part instanceof TypeName && !shop.wgsl) {
                result.writeInto(header);
            }
        }
        if (shop.wgsl) {
            result.writeInto(header);
        }
    }

    private @Nullable Attribute carried(Attribute attribute) {
        // What makes a function a subroutine, and its index, stay with the old signature.
        if (attribute.precision()
                || attribute.name().startsWith("subroutine")
                || attribute.form() == Attribute.Form.LAYOUT) {
            return null;
        }
        boolean concernsCallers =
                Workshop.qualifiesValue(attribute) || attribute.name().equals("must_use");
        return concernsCallers ? Workshop.copy(attribute) : shop.take(attribute);
    }

    /** A parameter like another, with a name even if that has none. */
    static Parameter renewed(Parameter old, Mode mode) {
        Parameter parameter = new Parameter(nameOf(old), old.kind(), mode, old.type());
        parameter.nameAt(old.nameToken());
        for (SourceNode part = old.firstChild(); part != null; part = part.nextSibling()) {
            if (mode == old.mode() || !(part instanceof Attribute qualifier && PASSING.contains(qualifier.name()))) {
                parameter.add(Workshop.copy(part));
            }
        }
        return parameter;
    }

    static String nameOf(Parameter parameter) {
        return parameter.name().isEmpty() ? "param" : parameter.name();
    }

    private Block shimBody() {
        Call call = new Call(lowered);
        List<Parameter> own = shim.parameters();
        MutableList<Expression> targets = new FastList<>();
        for (int i = 0; i < own.size(); i++) {
            if (modes.get(i) != Mode.OUT) {
                call.add(modes.get(i) == Mode.IN ? new Reference(own.get(i)) : pointee(own.get(i)));
            }
            if (modes.get(i) != Mode.IN) {
                targets.add(pointee(own.get(i)));
            }
        }
        if (!result.struct()) {
            return Workshop.block(List.of(Workshop.assign(targets.getOnly(), call)));
        }
        Declare declare =
                shop.local(Naming.suffixed(shim.name(), "result"), Variable.Kind.LET, result.type(), null, call, shim);
        Variable results = Workshop.variableOf(declare);
        MutableList<Statement> statements = FastList.newListWith(declare);
        int field = shim.returnType() == Scalar.VOID ? 0 : 1;
        for (Expression target : targets) {
            statements.add(Workshop.assign(target, result.field(results, field++)));
        }
        if (shim.returnType() != Scalar.VOID) {
            statements.add(new Return(result.field(results, 0)));
        }
        return Workshop.block(statements);
    }

    private Expression pointee(Parameter output) {
        return shop.wgsl ? shop.typed(new Unary(Operator.DEREFERENCE, new Reference(output))) : new Reference(output);
    }
}
