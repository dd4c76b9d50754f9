package org.shaderules.glsl.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.glsl.preprocess.Kind;
import org.shaderules.glsl.preprocess.Numeral;
import org.shaderules.glsl.types.BuiltinFunctions;
import org.shaderules.glsl.types.BuiltinVariables;
import org.shaderules.glsl.types.Conversions;
import org.shaderules.glsl.types.Overloads;
import org.shaderules.glsl.types.Typing;
import org.shaderules.source.Assignment;
import org.shaderules.source.Binary;
import org.shaderules.source.Builtin;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Conditional;
import org.shaderules.source.Construct;
import org.shaderules.source.Declaration;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.Increment;
import org.shaderules.source.Index;
import org.shaderules.source.Invocation;
import org.shaderules.source.Length;
import org.shaderules.source.Literal;
import org.shaderules.source.Member;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Operator;
import org.shaderules.source.OverloadSet;
import org.shaderules.source.Reference;
import org.shaderules.source.Scalar;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Space;
import org.shaderules.source.Type;
import org.shaderules.source.TypeName;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;

/** Parses expressions, and types each as it is made. */
final class Expressions {
    private static final Type STRING = new OpaqueType("string");

    private final Parser parser;
    private final Cursor cursor;
    private final Names names;
    private final @Nullable Scalar[] numberTypes;

    Expressions(Parser parser, Cursor cursor, Names names, int wordCount) {
        this.parser = parser;
        this.cursor = cursor;
        this.names = names;
        numberTypes = new Scalar[wordCount];
    }

    Expression expression() {
        int first = cursor.at();
        Expression left = assignment();
        while (cursor.accept(Kind.COMMA)) {
            left = typed(new Binary(Operator.COMMA, left, assignment()), first);
        }
        return left;
    }

    Expression assignment() {
        int first = cursor.at();
        cursor.descend();
        Expression result = binary(1);
        int kind = cursor.kind();
        if (cursor.accept(Kind.QUESTION)) {
            Expression whenTrue = expression();
            cursor.expect(Kind.COLON);
            result = typed(new Conditional(result, whenTrue, assignment()), first);
        } else if (kind >= Kind.ASSIGN && kind <= Kind.SHIFT_RIGHT_ASSIGN) {
            cursor.take();
            result = cursor.span(
                    new Assignment(kind == Kind.ASSIGN ? null : operator(kind), result, assignment()), first);
        }
        cursor.ascend(1);
        return result;
    }

    /** An expression that ends at a {@code >}. */
    Expression templateArgument() {
        return binary(Kind.precedence(Kind.GREATER) + 1);
    }

    private Expression binary(int weakest) {
        int first = cursor.at();
        Expression left = unary();
        while (Kind.precedence(cursor.kind()) >= weakest) {
            int kind = cursor.take();
            cursor.descend();
            Expression right = binary(Kind.precedence(kind) + 1);
            cursor.ascend(1);
            left = typed(new Binary(operator(kind), left, right), first);
        }
        return left;
    }

    private static Operator operator(int kind) {
        return switch (kind) {
            case Kind.PLUS, Kind.PLUS_ASSIGN, Kind.INCREMENT -> Operator.ADD;
            case Kind.MINUS, Kind.MINUS_ASSIGN, Kind.DECREMENT -> Operator.SUBTRACT;
            case Kind.STAR, Kind.STAR_ASSIGN -> Operator.MULTIPLY;
            case Kind.SLASH, Kind.SLASH_ASSIGN -> Operator.DIVIDE;
            case Kind.PERCENT, Kind.PERCENT_ASSIGN -> Operator.REMAINDER;
            case Kind.AMPERSAND, Kind.AMPERSAND_ASSIGN -> Operator.BIT_AND;
            case Kind.BAR, Kind.BAR_ASSIGN -> Operator.BIT_OR;
            case Kind.CARET, Kind.CARET_ASSIGN -> Operator.BIT_XOR;
            case Kind.SHIFT_LEFT, Kind.SHIFT_LEFT_ASSIGN -> Operator.SHIFT_LEFT;
            case Kind.SHIFT_RIGHT, Kind.SHIFT_RIGHT_ASSIGN -> Operator.SHIFT_RIGHT;
            case Kind.LESS -> Operator.LESS;
            case Kind.GREATER -> Operator.GREATER;
            case Kind.LESS_EQUAL -> Operator.LESS_EQUAL;
            case Kind.GREATER_EQUAL -> Operator.GREATER_EQUAL;
            case Kind.EQUAL -> Operator.EQUAL;
            case Kind.NOT_EQUAL -> Operator.NOT_EQUAL;
            case Kind.AND -> Operator.AND;
            case Kind.OR -> Operator.OR;
            default -> Operator.XOR;
        };
    }

    private Expression unary() {
        int first = cursor.at();
        int kind = cursor.kind();
        return switch (kind) {
            case Kind.MINUS -> typed(new Unary(Operator.NEGATE, afterPrefix()), first);
            case Kind.PLUS -> typed(new Unary(Operator.PLUS, afterPrefix()), first);
            case Kind.BANG -> typed(new Unary(Operator.NOT, afterPrefix()), first);
            case Kind.TILDE -> typed(new Unary(Operator.COMPLEMENT, afterPrefix()), first);
            case Kind.INCREMENT, Kind.DECREMENT ->
                cursor.span(new Increment(operator(kind), true, afterPrefix()), first);
            default -> kind == Kind.OPEN && atCast() ? cast() : postfix();
        };
    }

    private Expression afterPrefix() {
        cursor.take();
        cursor.descend();
        Expression operand = unary();
        cursor.ascend(1);
        return operand;
    }

    /** NVIDIA's drivers take {@code (float) x}. */
    private boolean atCast() {
        if (cursor.kindAhead(2) != Kind.CLOSE) {
            return false;
        }
        Type type = names.type(cursor.kindAhead(1));
        return type != null && !(type instanceof OpaqueType);
    }

    private Expression cast() {
        int first = cursor.at();
        cursor.take();
        Construct cast = new Construct(parser.types.typeName());
        cast.add(afterPrefix());
        return cursor.span(cast, first);
    }

    private Expression postfix() {
        int first = cursor.at();
        Expression value = primary();
        int links = 0;
        for (Expression longer = suffixed(value); longer != null; longer = suffixed(value)) {
            value = typed(longer, first);
            cursor.descend();
            links++;
        }
        cursor.ascend(links);
        return value;
    }

    private @Nullable Expression suffixed(Expression base) {
        if (cursor.accept(Kind.DOT)) {
            return member(base);
        }
        if (cursor.accept(Kind.OPEN_BRACKET)) {
            Expression index = expression();
            cursor.expect(Kind.CLOSE_BRACKET);
            return new Index(base, index);
        }
        if (cursor.kind() == Kind.OPEN && isSubroutine(base.root())) {
            return subroutineCall(base);
        }
        boolean steps = cursor.kind() == Kind.INCREMENT || cursor.kind() == Kind.DECREMENT;
        return steps ? new Increment(operator(cursor.take()), false, base) : null;
    }

    private static boolean isSubroutine(@Nullable Declaration declaration) {
        return declaration instanceof Variable uniform && uniform.space() == Space.UNIFORM && uniform.has("subroutine");
    }

    private Expression subroutineCall(Expression chosen) {
        BuiltinCall call = new BuiltinCall(Builtin.SUBROUTINE);
        call.add(chosen);
        call.addAll(arguments());
        TypeName type =
                Objects.requireNonNull(Objects.requireNonNull(chosen.root()).typeName());
        // The type is named like the prototype that declares it, and a rule's text has other tokens.
        List<Function> signatures = names.strict() || type.firstToken() == SourceNode.NONE
                ? List.of()
                : names.overloads(cursor.kindAt(type.firstToken()));
        call.setType(
                signatures.isEmpty() ? OpaqueType.UNKNOWN : signatures.get(0).returnType());
        return call;
    }

    private Expression member(Expression base) {
        String name = cursor.spellingOf(cursor.name("a member after '.'"));
        if (!(name.equals("length") || name.equals("length64")) || !cursor.accept(Kind.OPEN)) {
            return new Member(base, name);
        }
        cursor.expect(Kind.CLOSE);
        if (name.equals("length")) {
            return new Length(base);
        }
        Member length = new Member(base, "length64()");
        length.setType(Scalar.I64);
        return length;
    }

    private Expression primary() {
        int kind = cursor.kind();
        if (cursor.isName(kind)) {
            return named(kind);
        }
        if (cursor.accept(Kind.OPEN)) {
            Expression inner = expression();
            cursor.expect(Kind.CLOSE);
            inner.markParenthesized();
            return inner;
        }
        return cursor.takeAs(new Literal(literalType(kind), cursor.spelling()));
    }

    private Type literalType(int kind) {
        Scalar known = numberTypes[kind];
        if (known != null) {
            return known;
        }
        if (cursor.isNumber()) {
            Numeral numeral = Numeral.parse(cursor.spelling());
            if (numeral == null) {
                throw cursor.fault(cursor.at(), "'" + cursor.spelling() + "' is not a number");
            }
            numberTypes[kind] = numeral.type();
            return numeral.type();
        }
        if (kind != Kind.TRUE && kind != Kind.FALSE && !cursor.isString()) {
            throw cursor.expected("an expression");
        }
        return cursor.isString() ? STRING : Scalar.BOOL;
    }

    private Expression named(int word) {
        int next = cursor.kindAhead(1);
        if (next == Kind.OPEN && !isSubroutine(names.find(word))) {
            Type type = names.type(word);
            // texture2D is a function in old shaders, and in Vulkan a type that has no constructor.
            boolean function = type == null
                    || (type instanceof OpaqueType && BuiltinFunctions.contains(cursor.spelling()))
                    || (names.find(word) == null && !names.overloads(word).isEmpty());
            return function ? call() : construct();
        }
        boolean constructs =
                next == Kind.OPEN_BRACKET ? names.type(word) != null : next == Kind.LESS && parser.types.atTemplate();
        return constructs ? construct() : reference();
    }

    Reference reference() {
        int first = cursor.at();
        int word = cursor.name("a name");
        if (names.find(word) instanceof Variable variable) {
            return cursor.span(new Reference(variable), first);
        }
        String name = cursor.spellingOf(word);
        BuiltinVariables builtins = parser.surroundings.builtins();
        Type type = names.type(word);
        if (type != null && !(type instanceof OpaqueType)) {
            throw cursor.fault(first, "expected a value, found the type '" + name + "'");
        }
        if (names.strict() && !builtins.knows(name) && names.overloads(word).isEmpty()) {
            throw cursor.fault(first, "'" + name + "' is not declared");
        }
        // Some extensions take a function as an argument.
        exportAll(names.overloads(word));
        return cursor.span(new Reference(builtins.variable(name)), first);
    }

    private Expression construct() {
        int first = cursor.at();
        TypeName type = parser.types.typeName();
        Construct construct = new Construct(type);
        List<Expression> arguments = arguments();
        construct.addAll(arguments);
        construct.setType(Types.sizedBy(type.type(), arguments));
        return cursor.span(construct, first);
    }

    private Expression call() {
        int first = cursor.at();
        String name = cursor.spelling();
        OverloadSet overloads = names.overloadSet(cursor.take());
        List<Function> declared = overloads == null ? List.of() : overloads.all();
        List<Expression> arguments = arguments();
        Function callee = overloads == null ? null : Overloads.choose(overloads, arguments);
        Invocation call = callee != null ? new Call(callee) : new BuiltinCall(Builtin.unknown(name));
        call.addAll(arguments);
        typed(call, first);
        if (call instanceof BuiltinCall builtin && (!declared.isEmpty() || Conversions.isUnknown(call.type()))) {
            unresolved(builtin, declared, arguments);
        }
        return call;
    }

    /** Deals with a call that may mean something other than a builtin that we know. */
    private void unresolved(BuiltinCall call, List<Function> declared, List<Expression> arguments) {
        boolean typesKnown = arguments.stream().noneMatch(argument -> Conversions.isUnknown(argument.type()));
        if (typesKnown && !Conversions.isUnknown(call.type()) && !Overloads.contested(call, declared)) {
            return;
        }
        if (declared.isEmpty() && !BuiltinFunctions.contains(call.name())) {
            if (parser.isMistaken(call.name())) {
                throw cursor.fault(call.firstToken(), "'" + call.name() + "' is not a function");
            }
            parser.surroundings.foreignNames().add(call.name());
        } else if (typesKnown && names.strict()) {
            throw cursor.fault(call.firstToken(), "'" + call.name() + "' does not take these arguments");
        } else if (!declared.isEmpty()) {
            // Any of them may be meant, so all must stay as they are.
            exportAll(declared);
            call.resolve(Builtin.unknown(call.name()), OpaqueType.UNKNOWN);
        }
    }

    private static void exportAll(List<Function> functions) {
        for (Function function : functions) {
            function.markExported();
        }
    }

    List<Expression> arguments() {
        cursor.expect(Kind.OPEN);
        if (cursor.kindAhead(1) == Kind.CLOSE && cursor.spelling().equals("void")) {
            cursor.take();
        }
        List<Expression> arguments = new ArrayList<>(4);
        if (cursor.kind() != Kind.CLOSE) {
            do {
                arguments.add(assignment());
            } while (cursor.accept(Kind.COMMA));
        }
        cursor.expect(Kind.CLOSE);
        return arguments;
    }

    private Expression typed(Expression expression, int first) {
        Typing.resolve(expression);
        return cursor.span(expression, first);
    }
}
