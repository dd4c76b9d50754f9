package org.shaderules.source.edit;

import java.util.List;
import java.util.Objects;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Attribute;
import org.shaderules.source.Declare;
import org.shaderules.source.Expression;
import org.shaderules.source.Field;
import org.shaderules.source.Function;
import org.shaderules.source.Member;
import org.shaderules.source.Parameter;
import org.shaderules.source.Reference;
import org.shaderules.source.Scalar;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Space;
import org.shaderules.source.Struct;
import org.shaderules.source.Type;
import org.shaderules.source.TypeName;
import org.shaderules.source.Variable;

/**
 * What a function returns once its outputs are part of its result.
 *
 * @param precision that of a lone output, where it must be written
 * @param fields the result and then the outputs; none for a lone output
 */
record ResultShape(Workshop shop, Type type, @Nullable String precision, List<Field> fields) {
    /** Declares the struct, if one is needed, before a module-scope line. */
    static ResultShape declare(
            Workshop shop, Function function, List<Parameter> outputs, boolean alwaysStruct, SourceNode line) {
        boolean hasResult = function.returnType() != Scalar.VOID;
        if (outputs.size() == 1 && !hasResult && !alwaysStruct) {
            Parameter lone = outputs.get(0);
            return new ResultShape(
                    shop, lone.valueType(), precisionAt(line, lone, lone.valueType(), lone.precision()), List.of());
        }
        Struct struct = new Struct(Naming.suffixed(function.name(), "Result"), Struct.Form.STRUCT);
        if (hasResult) {
            Type type = function.returnType();
            struct.add(field(shop, "result", type, precisionAt(line, function, type, function.precision())));
        }
        for (Parameter output : outputs) {
            Type type = output.valueType();
            struct.add(
                    field(shop, Signatures.nameOf(output), type, precisionAt(line, output, type, output.precision())));
        }
        shop.changes.insert(shop.shader, shop.wgsl ? struct : declaration(struct), line);
        return new ResultShape(shop, struct, null, struct.fields());
    }

    /** The precision to write: one that the author wrote, or one that is not the default at this place. */
    private static @Nullable String precisionAt(
            SourceNode place, SourceNode qualified, Type type, @Nullable String precision) {
        boolean implied = Objects.equals(precision, place.shader().language().defaultPrecision(type, place));
        return implied && qualified.attributes().stream().noneMatch(Attribute::precision) ? null : precision;
    }

    /** A field is written as a local with no value is. */
    private static SourceNode field(Workshop shop, String name, Type type, @Nullable String precision) {
        Declare declare = shop.language.declare(name, Variable.Kind.VAR, Space.FUNCTION, type, precision, null);
        Field field = new Field(name, Space.FUNCTION, type);
        shop.take(Workshop.variableOf(declare)).children(SourceNode.class).forEach(part -> field.add(shop.take(part)));
        if (shop.wgsl) {
            return field;
        }
        declare.add(field);
        return declare;
    }

    private static Declare declaration(Struct struct) {
        TypeName definition = new TypeName(struct.name());
        definition.resolve(struct, null);
        definition.add(struct);
        Declare declare = new Declare();
        declare.add(definition);
        return declare;
    }

    boolean struct() {
        return !fields.isEmpty();
    }

    /** Adds it to a function's header, as the type of the result. */
    void writeInto(SourceNode header) {
        header.add(precision == null ? null : new Attribute(Attribute.Form.KEYWORD, precision));
        header.add(shop.language.typeName(type));
    }

    /** The value to return, from the old result if there is one and the variables that hold the outputs. */
    Expression pack(@Nullable Expression result, List<Variable> outputs) {
        List<Expression> parts = new FastList<>();
        if (result != null) {
            parts.add(result);
        }
        outputs.forEach(output -> parts.add(new Reference(output)));
        return struct() ? shop.construct(type, parts) : parts.get(0);
    }

    Member field(Variable results, int position) {
        Member member = new Member(new Reference(results), fields.get(position).name());
        member.resolve(fields.get(position));
        return member;
    }
}
