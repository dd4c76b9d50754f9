package org.shaderules.wgsl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Objects;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Limits;
import org.shaderules.ir.Origin;
import org.shaderules.source.Attribute;
import org.shaderules.source.Binary;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.CalleesFirst;
import org.shaderules.source.Declare;
import org.shaderules.source.Expression;
import org.shaderules.source.Feature;
import org.shaderules.source.Function;
import org.shaderules.source.If;
import org.shaderules.source.Index;
import org.shaderules.source.Invocation;
import org.shaderules.source.Language;
import org.shaderules.source.Literal;
import org.shaderules.source.Member;
import org.shaderules.source.Parameter;
import org.shaderules.source.PointerType;
import org.shaderules.source.PointerUse;
import org.shaderules.source.Scalar;
import org.shaderules.source.Scope;
import org.shaderules.source.Shader;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Space;
import org.shaderules.source.Statement;
import org.shaderules.source.Tokens;
import org.shaderules.source.Type;
import org.shaderules.source.TypeName;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;
import org.shaderules.wgsl.types.BuiltinTable;
import org.shaderules.wgsl.types.Conversions;
import org.shaderules.wgsl.types.Predeclared;
import org.shaderules.wgsl.types.Typer;
import org.shaderules.wgsl.uniformity.Uniformity;

/** Reads one WGSL shader, and then answers what editing it needs to know of the language. */
public final class Wgsl implements Language {
    /** The parsers of one text. */
    private record Parsers(Cursor cursor, ExpressionParser expressions, DeclarationParser declarations) {}

    private final Limits limits;
    private final Typer typer = new Typer();
    private final TypeNames typeNames = new TypeNames();
    private final MutableMap<Parameter, PointerUse> pointerUses = new UnifiedMap<>(0);
    private final MutableMap<If, Boolean> flatChains = new UnifiedMap<>(0);
    private @Nullable Uniformity uniformity;

    private Wgsl(Limits limits) {
        this.limits = limits;
    }

    /** Parses, resolves and types a file, or throws a {@link Fault}. */
    public static Shader read(byte[] text, Limits limits) {
        Wgsl language = new Wgsl(limits);
        Tokens tokens = Lexer.scan(text);
        Shader shader = new Shader(language, tokens);
        shader.addAll(language.parsers(tokens, null).declarations.module());
        shader.finish();
        return shader;
    }

    private Parsers parsers(Tokens tokens, @Nullable Scope outer) {
        Cursor cursor = new Cursor(tokens, limits);
        Scopes scopes = new Scopes(outer);
        // How a rule spells types says nothing of the shader's style.
        ExpressionParser expressions =
                new ExpressionParser(cursor, scopes, typer, outer == null ? typeNames : new TypeNames());
        return new Parsers(cursor, expressions, new DeclarationParser(cursor, scopes, typer, expressions));
    }

    private Parsers parsers(String text, Scope scope) {
        return parsers(Lexer.scan(text.getBytes(UTF_8)), scope);
    }

    @Override
    public Limits limits() {
        return limits;
    }

    @Override
    public Expression parseExpression(String text, Scope scope) {
        Parsers parsers = parsers(text, scope);
        Expression expression = parsers.expressions.expression();
        parsers.cursor.expect(Kind.END);
        return expression;
    }

    @Override
    public List<Statement> parseStatements(String text, Scope scope) {
        Parsers parsers = parsers(text, scope);
        List<Statement> statements = new FastList<>();
        while (parsers.cursor.kind() != Kind.END) {
            statements.add(parsers.declarations.statements().statement());
        }
        return statements;
    }

    @Override
    public List<SourceNode> parseDeclarations(String text, Scope scope) {
        return parsers(text, scope).declarations.module();
    }

    @Override
    public String name() {
        return "wgsl";
    }

    @Override
    public boolean allows(Feature feature) {
        return feature != Feature.PRECISION;
    }

    @Override
    public boolean reserved(String name) {
        return Reserved.contains(name) || BuiltinTable.has(name);
    }

    @Override
    public boolean reservedForFields(String name) {
        return Reserved.contains(name);
    }

    @Override
    public void resolve(Expression expression) {
        if (expression instanceof Binary binary) {
            typer.resolve(binary);
        } else if (expression instanceof Unary unary) {
            typer.resolve(unary);
        } else if (expression instanceof Index index) {
            typer.resolve(index);
        } else if (expression instanceof Member member) {
            typer.resolve(member);
        } else if (expression instanceof BuiltinCall call) {
            typer.resolve(call);
        }
    }

    @Override
    public boolean converts(Type from, Type to) {
        return Conversions.converts(from, to) || typer.concrete(from).equals(to);
    }

    @Override
    public @Nullable TypeName typeName(Type type) {
        return typeNames.of(type);
    }

    @Override
    public Literal literal(Scalar type, Number value) {
        String digits = type.floating() ? Double.toString(value.doubleValue()) : Long.toString(value.longValue());
        return new Literal(
                type,
                switch (type) {
                    case BOOL -> Boolean.toString(value.doubleValue() != 0);
                    case I32 -> digits + "i";
                    case U32 -> digits + "u";
                    case F16 -> digits + "h";
                    case F32 -> digits + "f";
                    case ABSTRACT_INT, ABSTRACT_FLOAT -> digits;
                    default ->
                        throw new IllegalArgumentException("WGSL has no literal of type " + TypeNames.described(type));
                });
    }

    /** The type is left out where the initialiser gives it. */
    @Override
    public Declare declare(
            String name,
            Variable.Kind kind,
            Space space,
            Type type,
            @Nullable String precision,
            @Nullable Expression initializer) {
        Type held = kind == Variable.Kind.CONST ? type : typer.concrete(type);
        Variable variable = new Variable(name, kind, space, held);
        String spaceWord = Predeclared.word(space);
        if (kind == Variable.Kind.VAR && space != Space.FUNCTION && spaceWord != null) {
            variable.add(new Attribute(Attribute.Form.KEYWORD, spaceWord));
        }
        if (initializer == null || !initializer.type().equals(held)) {
            TypeName typeName = typeName(held);
            if (typeName == null && initializer == null) {
                throw new Fault(
                        Origin.UNKNOWN,
                        "a variable is needed here, but none can have the type " + TypeNames.described(held));
            }
            variable.add(typeName);
        }
        variable.add(initializer);
        Declare declare = new Declare();
        declare.add(variable);
        return declare;
    }

    @Override
    public PointerUse useOf(Parameter pointer) {
        if (!pointerUses.containsKey(pointer)) {
            for (Function function :
                    CalleesFirst.order(List.of(Objects.requireNonNull(pointer.function())), this::hasNewPointers)) {
                PointerUses.add(function, pointerUses);
            }
        }
        return Objects.requireNonNull(pointerUses.get(pointer));
    }

    private boolean hasNewPointers(Function function) {
        return function.parameters().stream()
                .anyMatch(parameter -> parameter.type() instanceof PointerType && !pointerUses.containsKey(parameter));
    }

    @Override
    public boolean staysUniformWithOneExit(Function function) {
        return !function.returnsEarly() || uniformityWith(function).holdsWithOneExit(function);
    }

    @Override
    public boolean staysUniformWithJoinedOutputs(Function function) {
        return uniformityWith(function).holdsWithJoinedOutputs(function);
    }

    /** Nearly always all chains can be flat, and so can the copies of them that edits make. Only otherwise is one tried alone. */
    @Override
    public boolean staysUniformWhenFlattened(If chain) {
        uniformity = uniformity == null ? new Uniformity(chain.shader()) : uniformity;
        return uniformity.holdsWithFlatChains()
                || flatChains.getIfAbsentPut(chain, () -> new Uniformity(chain.shader()).holdsWithFlatChain(chain));
    }

    private Uniformity uniformityWith(Function function) {
        if (uniformity == null || !uniformity.knows(function)) {
            uniformity = new Uniformity(function.shader());
        }
        return uniformity;
    }

    @Override
    public void forgetAnalyses() {
        pointerUses.clear();
        flatChains.clear();
        uniformity = null;
    }

    @Override
    public void verify(Shader shader) {
        Invocation call =
                new Uniformity(shader).failureSince(() -> read(shader.tokens().text(), limits));
        if (call != null) {
            throw new Fault(
                    call.origin(), "this " + call + " needs uniform control flow or arguments, and no longer has them");
        }
    }
}
