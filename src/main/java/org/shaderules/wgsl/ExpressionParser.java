package org.shaderules.wgsl;

import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Attribute;
import org.shaderules.source.Binary;
import org.shaderules.source.Builtin;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Construct;
import org.shaderules.source.Declaration;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.Index;
import org.shaderules.source.Invocation;
import org.shaderules.source.Literal;
import org.shaderules.source.Member;
import org.shaderules.source.Operator;
import org.shaderules.source.Reference;
import org.shaderules.source.Scalar;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Type;
import org.shaderules.source.TypeName;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;
import org.shaderules.source.Word;
import org.shaderules.wgsl.types.Predeclared;
import org.shaderules.wgsl.types.Typer;

/** Parses, resolves and types expressions, and the attributes that hold them. */
final class ExpressionParser {
    private final Cursor cursor;
    private final Scopes scopes;
    private final Typer typer;
    private final TypeParser types;

    ExpressionParser(Cursor cursor, Scopes scopes, Typer typer, TypeNames typeNames) {
        this.cursor = cursor;
        this.scopes = scopes;
        this.typer = typer;
        this.types = new TypeParser(cursor, scopes, typeNames, this);
    }

    TypeParser types() {
        return types;
    }

    Expression expression() {
        return binary(0);
    }

    /** WGSL leaves some mixtures of operators without a meaning. Some compilers take them as C does, and so do we. */
    private Expression binary(int above) {
        int first = cursor.position();
        Expression left = unary();
        for (Operator operator = infix(cursor.kind());
                operator != null && operator.precedence() > above;
                operator = infix(cursor.kind())) {
            cursor.take();
            Binary binary = new Binary(operator, left, binary(operator.precedence()));
            typer.resolve(binary);
            left = cursor.span(binary, first);
        }
        return left;
    }

    private static @Nullable Operator infix(Kind kind) {
        return switch (kind) {
            case PLUS -> Operator.ADD;
            case MINUS -> Operator.SUBTRACT;
            case STAR -> Operator.MULTIPLY;
            case SLASH -> Operator.DIVIDE;
            case PERCENT -> Operator.REMAINDER;
            case AMPERSAND -> Operator.BIT_AND;
            case BAR -> Operator.BIT_OR;
            case CARET -> Operator.BIT_XOR;
            case SHIFT_LEFT -> Operator.SHIFT_LEFT;
            case SHIFT_RIGHT -> Operator.SHIFT_RIGHT;
            case AND_AND -> Operator.AND;
            case OR_OR -> Operator.OR;
            case EQUAL -> Operator.EQUAL;
            case NOT_EQUAL -> Operator.NOT_EQUAL;
            case LESS -> Operator.LESS;
            case LESS_EQUAL -> Operator.LESS_EQUAL;
            case GREATER -> Operator.GREATER;
            case GREATER_EQUAL -> Operator.GREATER_EQUAL;
            default -> null;
        };
    }

    Expression unary() {
        Operator operator = switch (cursor.kind()) {
            case MINUS -> Operator.NEGATE;
            case BANG -> Operator.NOT;
            case TILDE -> Operator.COMPLEMENT;
            case STAR -> Operator.DEREFERENCE;
            case AMPERSAND -> Operator.ADDRESS_OF;
            default -> null;
        };
        if (operator == null) {
            return postfix();
        }
        int first = cursor.take();
        cursor.descend();
        Unary unary = new Unary(operator, unary());
        cursor.ascend(1);
        typer.resolve(unary);
        return cursor.span(unary, first);
    }

    private Expression postfix() {
        int first = cursor.position();
        Expression base = primary();
        int levels = 0;
        for (; cursor.kind() == Kind.DOT || cursor.kind() == Kind.OPEN_BRACKET; levels++) {
            cursor.descend();
            base = cursor.span(cursor.kind() == Kind.DOT ? member(base) : index(base), first);
        }
        cursor.ascend(levels);
        return base;
    }

    private Member member(Expression base) {
        cursor.take();
        int name = cursor.expect(Kind.NAME);
        Member member = new Member(base, cursor.spelling(name));
        if (!typer.resolve(member)) {
            throw cursor.fault(name, TypeNames.described(base.type()) + " has no member '" + member.name() + "'");
        }
        return member;
    }

    private Index index(Expression base) {
        cursor.take();
        Index index = new Index(base, expression());
        cursor.expect(Kind.CLOSE_BRACKET);
        typer.resolve(index);
        return index;
    }

    private Expression primary() {
        return switch (cursor.kind()) {
            case NAME ->
                cursor.peek() == Kind.OPEN_PAREN || cursor.peek() == Kind.OPEN_TEMPLATE ? invocation() : reference();
            case INTEGER, FLOAT, TRUE, FALSE -> literal();
            case OPEN_PAREN -> parenthesized();
            default -> throw cursor.expected("an expression");
        };
    }

    private Literal literal() {
        Kind kind = cursor.kind();
        String spelling = cursor.spelling();
        char last = spelling.charAt(spelling.length() - 1);
        Scalar type = Scalar.BOOL;
        if (kind == Kind.INTEGER) {
            type = last == 'i' ? Scalar.I32 : last == 'u' ? Scalar.U32 : Scalar.ABSTRACT_INT;
        } else if (kind == Kind.FLOAT) {
            type = last == 'h'
                    ? Scalar.F16
                    : last == 'f' && !endsInHexDigit(spelling) ? Scalar.F32 : Scalar.ABSTRACT_FLOAT;
        }
        return cursor.span(new Literal(type, spelling), cursor.take());
    }

    private static boolean endsInHexDigit(String number) {
        return (number.charAt(1) | 0x20) == 'x' && number.indexOf('p') < 0 && number.indexOf('P') < 0;
    }

    private Expression parenthesized() {
        cursor.descend();
        cursor.take();
        Expression inner = expression();
        cursor.expect(Kind.CLOSE_PAREN);
        cursor.ascend(1);
        inner.markParenthesized();
        return inner;
    }

    private Reference reference() {
        String name = cursor.spelling();
        int token = cursor.take();
        Declaration found = scopes.find(name);
        if (found instanceof Variable variable) {
            return cursor.span(new Reference(variable), token);
        }
        boolean known = found != null || Predeclared.type(name) != null;
        throw cursor.fault(token, "'" + name + (known ? "' is not a value" : "' is not declared"));
    }

    private Invocation invocation() {
        int first = cursor.position();
        Declaration found = scopes.find(cursor.spelling());
        if (found instanceof Variable) {
            throw cursor.fault(
                    first,
                    cursor.peek() == Kind.OPEN_PAREN
                            ? "'" + found.name() + "' is not a function"
                            : "WGSL reads this '<' and a later '>' as a template list; put the comparison in parentheses");
        }
        if (found instanceof Function function) {
            return cursor.span(call(function), first);
        }
        return cursor.span(
                found != null || TypeParser.constructible(cursor.spelling()) ? construct() : builtinCall(), first);
    }

    private Call call(Function function) {
        int name = cursor.take();
        Call call = new Call(function);
        int count = arguments(call);
        if (function.parameter(count) != null || (count > 0 && function.parameter(count - 1) == null)) {
            int wanted = function.parameters().size();
            throw cursor.fault(
                    name,
                    "'" + function.name() + "' takes " + wanted + (wanted == 1 ? " argument" : " arguments") + ", not "
                            + count);
        }
        return call;
    }

    private Construct construct() {
        TypeName typeName = types.typeName();
        Construct construct = new Construct(typeName);
        arguments(construct);
        Type shape =
                typeName.firstChild() == null && typeName.named() == null ? Predeclared.shape(typeName.name()) : null;
        if (shape != null) {
            Type type = types.shallow(Typer.inferred(shape, construct));
            typeName.resolve(type, null);
            construct.setType(type);
        }
        return construct;
    }

    private BuiltinCall builtinCall() {
        BuiltinCall call = new BuiltinCall(Builtin.unknown(cursor.spelling(cursor.take())));
        if (cursor.accept(Kind.OPEN_TEMPLATE)) {
            for (boolean first = true; cursor.continues(first, Kind.CLOSE_TEMPLATE); first = false) {
                call.add(types.typeName());
            }
        }
        arguments(call);
        typer.resolve(call);
        return call;
    }

    private int arguments(SourceNode owner) {
        cursor.descend();
        cursor.expect(Kind.OPEN_PAREN);
        int count = 0;
        for (; cursor.continues(count == 0, Kind.CLOSE_PAREN); count++) {
            owner.add(owner instanceof Attribute ? wordOrExpression() : expression());
        }
        cursor.ascend(1);
        return count;
    }

    /** An attribute of an extension may take words that we do not know. */
    private Expression wordOrExpression() {
        boolean alone =
                cursor.kind() == Kind.NAME && (cursor.peek() == Kind.COMMA || cursor.peek() == Kind.CLOSE_PAREN);
        return alone && !(scopes.find(cursor.spelling()) instanceof Variable) ? word() : expression();
    }

    /** A name that stands for no declaration. That of a diagnostic rule may have two parts. */
    Word word() {
        int first = cursor.expect(Kind.NAME);
        String text = cursor.spelling(first);
        if (cursor.accept(Kind.DOT)) {
            text += "." + cursor.spelling(cursor.expect(Kind.NAME));
        }
        return cursor.span(new Word(text), first);
    }

    /** Adds a list of words in parentheses. */
    void words(SourceNode owner) {
        cursor.expect(Kind.OPEN_PAREN);
        for (boolean first = true; cursor.continues(first, Kind.CLOSE_PAREN); first = false) {
            owner.add(word());
        }
    }

    /** Whether an attribute's arguments are words even where a declaration has the same name. */
    static boolean takesWords(String attribute) {
        return attribute.equals("builtin") || attribute.equals("interpolate") || attribute.equals("diagnostic");
    }

    List<Attribute> attributes() {
        if (cursor.kind() != Kind.AT) {
            return List.of();
        }
        List<Attribute> attributes = new FastList<>(2);
        while (cursor.kind() == Kind.AT) {
            int first = cursor.take();
            int name = cursor.kind().keyword() ? cursor.take() : cursor.expect(Kind.NAME);
            Attribute attribute = new Attribute(Attribute.Form.AT, cursor.spelling(name));
            if (takesWords(attribute.name())) {
                words(attribute);
            } else if (cursor.kind() == Kind.OPEN_PAREN) {
                arguments(attribute);
            }
            attributes.add(cursor.span(attribute, first));
        }
        return attributes;
    }
}
