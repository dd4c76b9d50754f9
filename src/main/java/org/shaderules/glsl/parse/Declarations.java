package org.shaderules.glsl.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.shaderules.glsl.preprocess.Kind;
import org.shaderules.glsl.types.Conversions;
import org.shaderules.glsl.types.Typing;
import org.shaderules.source.ArraySize;
import org.shaderules.source.ArrayType;
import org.shaderules.source.Attribute;
import org.shaderules.source.Construct;
import org.shaderules.source.Declare;
import org.shaderules.source.Effect;
import org.shaderules.source.Empty;
import org.shaderules.source.Expression;
import org.shaderules.source.Field;
import org.shaderules.source.Function;
import org.shaderules.source.Mode;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.OverloadSet;
import org.shaderules.source.Parameter;
import org.shaderules.source.Prototype;
import org.shaderules.source.Reference;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Space;
import org.shaderules.source.Statement;
import org.shaderules.source.Struct;
import org.shaderules.source.Type;
import org.shaderules.source.TypeName;
import org.shaderules.source.Variable;
import org.shaderules.source.Verbatim;

/** Parses variables, functions and the statements that only qualify something. */
final class Declarations {
    private final Parser parser;
    private final Cursor cursor;
    private final Names names;

    Declarations(Parser parser, Cursor cursor, Names names) {
        this.parser = parser;
        this.cursor = cursor;
        this.names = names;
    }

    SourceNode global() {
        int first = cursor.at();
        if (cursor.kind() == Kind.SEMICOLON) {
            return cursor.takeAs(new Empty());
        }
        SourceNode node = declaration(true);
        if (!(node instanceof Function)) {
            cursor.expect(Kind.SEMICOLON);
        }
        return cursor.span(node, first);
    }

    /** A declaration inside a function, up to its semicolon. */
    Statement local() {
        int first = cursor.at();
        SourceNode node = declaration(false);
        if (node instanceof Prototype prototype) {
            // Old versions allow this. It stays as text, so the function must keep its signature.
            prototype.named().markExported();
            Verbatim line = new Verbatim(cursor.textFrom(first), Effect.NONE);
            line.add(cursor.span(prototype, first));
            return cursor.span(line, first);
        }
        return cursor.span((Statement) node, first);
    }

    /** Whether a statement that starts here is a declaration. */
    boolean ahead() {
        int word = cursor.kind();
        if (!cursor.isName(word)) {
            return word == Kind.STRUCT;
        }
        int next = cursor.kindAhead(1);
        if (cursor.isName(next) || next == Kind.STRUCT) {
            return true;
        }
        if (names.find(word) instanceof Variable) {
            return false;
        }
        if (next == Kind.OPEN) {
            return parser.qualifiers.atQualifier(false) || cursor.spelling().equals("spirv_type");
        }
        int distance = parser.types.atTemplate() ? cursor.pastGroup(1, Kind.LESS, Kind.GREATER) : 1;
        while (cursor.kindAhead(distance) == Kind.OPEN_BRACKET) {
            distance = cursor.pastGroup(distance, Kind.OPEN_BRACKET, Kind.CLOSE_BRACKET);
        }
        return cursor.isName(cursor.kindAhead(distance)) || (next == Kind.SEMICOLON && names.type(word) != null);
    }

    private SourceNode declaration(boolean global) {
        if (cursor.atPrecisionStatement()) {
            cursor.take();
            Verbatim statement = new Verbatim("precision", Effect.NONE);
            if (!parser.qualifiers.atQualifier(false)) {
                throw cursor.expected("highp, mediump or lowp");
            }
            statement.addAll(parser.qualifiers.list());
            statement.add(parser.types.typeName());
            parser.surroundings.precisions().add(statement);
            return statement;
        }
        List<Attribute> qualifiers = parser.qualifiers.list();
        Space space = global ? parser.qualifiers.space(qualifiers) : Space.FUNCTION;
        boolean named = !qualifiers.isEmpty() && cursor.isName(cursor.kind());
        int next = cursor.kindAhead(1);
        if (!qualifiers.isEmpty()
                && (cursor.kind() == Kind.SEMICOLON || (named && (next == Kind.SEMICOLON || next == Kind.COMMA)))) {
            return qualification(qualifiers);
        }
        TypeName type =
                named && next == Kind.OPEN_BRACE ? parser.types.block(qualifiers, space) : parser.types.typeName();
        if (cursor.kindAhead(1) == Kind.OPEN && cursor.isName(cursor.kind())) {
            return function(qualifiers, type, global);
        }
        Declare declare = new Declare();
        declare.addAll(qualifiers);
        declare.add(type);
        if (cursor.kind() != Kind.SEMICOLON) {
            do {
                declare.add(variable(qualifiers, type.type(), space));
            } while (cursor.accept(Kind.COMMA));
        }
        return declare;
    }

    /** {@code layout(..) in}, {@code invariant a, b}, or the announcement of a buffer reference. */
    private Verbatim qualification(List<Attribute> qualifiers) {
        Verbatim statement = new Verbatim("", Effect.NONE);
        statement.addAll(qualifiers);
        if (cursor.kind() == Kind.SEMICOLON) {
            return statement;
        }
        if (Qualifiers.has(qualifiers, "buffer_reference")) {
            parser.types.addressType();
        }
        do {
            statement.add(names.type(cursor.kind()) != null ? parser.types.typeName() : parser.expressions.reference());
        } while (cursor.accept(Kind.COMMA));
        return statement;
    }

    private Variable variable(List<Attribute> qualifiers, Type base, Space space) {
        int first = cursor.at();
        int word = cursor.name("a name");
        List<ArraySize> sizes = parser.types.arraySizes();
        Type type = Types.arrayOf(base, sizes);
        Expression initializer = cursor.accept(Kind.ASSIGN) ? initializer(type) : null;
        Variable.Kind kind = Variable.Kind.VAR;
        if (initializer != null) {
            type = Types.sizedBy(type, initializer.type());
            if (Qualifiers.has(qualifiers, "const")) {
                kind = Qualifiers.has(qualifiers, "constant_id") ? Variable.Kind.OVERRIDE : kindOfConstant(initializer);
            }
        }
        Variable variable = new Variable(cursor.spellingOf(word), kind, space, type);
        variable.nameAt(first);
        variable.addAll(sizes);
        variable.add(initializer);
        if (space != Space.FUNCTION
                && names.find(word) instanceof Variable earlier
                && gainsItsSize(earlier, variable)) {
            earlier.setType(type);
        } else {
            names.declare(word, variable);
        }
        return cursor.span(variable, first);
    }

    private static boolean gainsItsSize(Variable earlier, Variable later) {
        return earlier.space() == later.space()
                && earlier.type() instanceof ArrayType array
                && array.length() == ArrayType.UNKNOWN_LENGTH
                && Conversions.same(array, later.type());
    }

    private static Variable.Kind kindOfConstant(Expression value) {
        if (!value.constant()) {
            return Variable.Kind.LET;
        }
        for (SourceNode node = value; node != null; node = node.following(value)) {
            if (node instanceof Reference reference && reference.target().kind() == Variable.Kind.OVERRIDE) {
                return Variable.Kind.OVERRIDE;
            }
        }
        return Variable.Kind.CONST;
    }

    private Expression initializer(Type type) {
        int first = cursor.at();
        if (!cursor.accept(Kind.OPEN_BRACE)) {
            return parser.expressions.assignment();
        }
        cursor.descend();
        List<Field> fields = type instanceof Struct struct ? struct.fields() : List.of();
        Type element = type instanceof Struct ? OpaqueType.UNKNOWN : Typing.element(type);
        List<Expression> parts = new ArrayList<>();
        while (cursor.kind() != Kind.CLOSE_BRACE) {
            parts.add(initializer(
                    parts.size() < fields.size() ? fields.get(parts.size()).type() : element));
            if (!cursor.accept(Kind.COMMA)) {
                break;
            }
        }
        cursor.expect(Kind.CLOSE_BRACE);
        cursor.ascend(1);
        Construct list = new Construct(null);
        list.addAll(parts);
        list.setType(Types.sizedBy(type, parts));
        return cursor.span(list, first);
    }

    private SourceNode function(List<Attribute> qualifiers, TypeName result, boolean mayHaveBody) {
        int nameToken = cursor.at();
        int word = cursor.take();
        int scope = names.enter();
        List<Parameter> parameters = parameters();
        List<Attribute> trailing = parser.qualifiers.brackets();
        boolean defines = mayHaveBody && cursor.kind() == Kind.OPEN_BRACE;
        Function function = declared(word, result.type(), parameters, defines);
        SourceNode node = defines ? function : new Prototype(function, nameToken);
        node.addAll(qualifiers);
        node.add(result);
        node.addAll(parameters);
        node.addAll(trailing);
        for (Attribute qualifier : qualifiers) {
            if (qualifier.name().startsWith("subroutine")) {
                function.markExported();
            }
        }
        if (defines) {
            function.nameAt(nameToken);
            function.add(parser.statements.block());
            if (function.name().equals("main")) {
                function.markEntryPoint(parser.surroundings.stage());
            }
        }
        names.leave(scope);
        return node;
    }

    /** The function that an earlier header declared, or else a new one. A second body starts a second function. */
    private Function declared(int word, Type result, List<Parameter> parameters, boolean defines) {
        OverloadSet earlier = names.overloadSet(word);
        Function function = new Function(cursor.spellingOf(word), result);
        for (Function known : earlier == null ? List.<Function>of() : earlier.alike(parameters)) {
            if (!(defines && known.hasBody()) && takes(known, parameters, Conversions::same)) {
                if (takes(known, parameters, Conversions::surelySame)) {
                    return known;
                }
                // Lengths that we cannot work out decide whether the two are one, so both must stay.
                known.markExported();
                function.markExported();
            }
        }
        names.addOverload(word, function, parameters);
        return function;
    }

    private static boolean takes(Function function, List<Parameter> parameters, BiPredicate<Type, Type> same) {
        SourceNode node = function.parameter(0);
        for (Parameter parameter : parameters) {
            if (!(node instanceof Parameter known) || !same.test(known.type(), parameter.type())) {
                return false;
            }
            node = node.nextSibling();
        }
        return !(node instanceof Parameter);
    }

    private List<Parameter> parameters() {
        cursor.expect(Kind.OPEN);
        if (cursor.kindAhead(1) == Kind.CLOSE && cursor.spelling().equals("void")) {
            cursor.take();
        }
        List<Parameter> parameters = new ArrayList<>();
        if (cursor.kind() != Kind.CLOSE) {
            do {
                parameters.add(parameter());
            } while (cursor.accept(Kind.COMMA));
        }
        cursor.expect(Kind.CLOSE);
        // Only now, since a parameter may be named like the type of a later one.
        for (Parameter parameter : parameters) {
            if (parameter.nameToken() != SourceNode.NONE) {
                names.declare(cursor.kindAt(parameter.nameToken()), parameter);
            }
        }
        return parameters;
    }

    private Parameter parameter() {
        int first = cursor.at();
        List<Attribute> qualifiers = parser.qualifiers.list();
        TypeName type = parser.types.typeName();
        int nameToken = cursor.isName(cursor.kind()) ? cursor.at() : SourceNode.NONE;
        String name = nameToken == SourceNode.NONE ? "" : cursor.spellingOf(cursor.take());
        List<ArraySize> sizes = parser.types.arraySizes();
        Variable.Kind kind = Qualifiers.has(qualifiers, "const") ? Variable.Kind.LET : Variable.Kind.VAR;
        Parameter parameter = new Parameter(name, kind, mode(qualifiers), Types.arrayOf(type.type(), sizes));
        parameter.nameAt(nameToken);
        parameter.addAll(qualifiers);
        parameter.add(type);
        parameter.addAll(sizes);
        return cursor.span(parameter, first);
    }

    private static Mode mode(List<Attribute> qualifiers) {
        if (Qualifiers.has(qualifiers, "out")) {
            return Qualifiers.has(qualifiers, "in") ? Mode.INOUT : Mode.OUT;
        }
        return Qualifiers.has(qualifiers, "inout") || Qualifiers.has(qualifiers, "spirv_by_reference")
                ? Mode.INOUT
                : Mode.IN;
    }
}
