package org.shaderules.source;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Limits;

/** What editing needs from GLSL or WGSL. One instance serves one shader, and knows its version, stage and macros. */
public interface Language {
    /** {@code glsl} or {@code wgsl}. */
    String name();

    boolean allows(Feature feature);

    /** The number after GLSL's {@code #version}; 0 where there is none. */
    default int version() {
        return 0;
    }

    /** The limits under which the shader was read. */
    Limits limits();

    /** Whether it is GLSL ES. */
    default boolean embedded() {
        return false;
    }

    /** Whether a new declaration must not have this name: it is a keyword, a builtin, a type or a macro, or is not legal. */
    boolean reserved(String name);

    /** The same for a field, which hides no builtin function. */
    boolean reservedForFields(String name);

    /**
     * Types one new {@link Unary}, {@link Binary}, {@link Conditional}, {@link Index}, {@link Member} or
     * {@link BuiltinCall} whose operands are typed, and resolves its field or overload. What has no type stays unknown.
     */
    void resolve(Expression expression);

    /** Whether a builtin that has been resolved takes its arguments. */
    default boolean fits(BuiltinCall call) {
        return !call.type().equals(OpaqueType.UNKNOWN);
    }

    /** Whether a value of one type can be assigned, passed or returned as the other, implicit conversions included. */
    boolean converts(Type from, Type to);

    /** Whether a local of a type that can be written may be initialised and assigned as a whole. */
    default boolean copyable(Type type) {
        return true;
    }

    /** A new name for a type; null if it cannot be written. */
    @Nullable
    TypeName typeName(Type type);

    /** A new literal. The value is not negative; true is 1. */
    Literal literal(Scalar type, Number value);

    /**
     * A new statement that declares one local or private variable.
     *
     * @param precision a precision qualifier, or null for none
     */
    Declare declare(
            String name,
            Variable.Kind kind,
            Space space,
            Type type,
            @Nullable String precision,
            @Nullable Expression initializer);

    /** The precision that an expression is worked out in; null if it has none, as with a literal. */
    default @Nullable String precisionOf(Expression expression) {
        return null;
    }

    /** The precision of a variable, declared at a place, that can stand for a value; null for the default. */
    default @Nullable String precisionToHold(Expression value, SourceNode place) {
        return null;
    }

    /** The precision that a type has at a place in the shader when no qualifier gives one. */
    default @Nullable String defaultPrecision(Type type, SourceNode place) {
        return null;
    }

    /** Below, at or above zero as a value's precision is lower than, the same as or higher than a declaration's of a type. */
    default int comparePrecision(Expression value, Declaration declaration, Type type) {
        return 0;
    }

    /** Whether a callee leans on a default precision that only the driver knows, and that may be another at the call. */
    default boolean losesDefaultPrecision(Call call) {
        return false;
    }

    /** Parses, resolves and types an expression. A fault in the text is thrown as a {@code Fault}. */
    Expression parseExpression(String text, Scope scope);

    /** The same for any number of statements. */
    List<Statement> parseStatements(String text, Scope scope);

    /** The same for any number of module-scope declarations. */
    List<SourceNode> parseDeclarations(String text, Scope scope);

    /** What a function does through one of its pointer parameters. */
    default PointerUse useOf(Parameter pointer) {
        return new PointerUse(Mode.INOUT, true);
    }

    /** Whether the shader would still pass WGSL's uniformity analysis with a function's returns merged. */
    default boolean staysUniformWithOneExit(Function function) {
        return true;
    }

    /** The same if the function returned, as one value, its result and what it writes through pointers. */
    default boolean staysUniformWithJoinedOutputs(Function function) {
        return true;
    }

    /** The same if the arms of a chain stood side by side. */
    default boolean staysUniformWhenFlattened(If chain) {
        return true;
    }

    /** Forgets the answers to the four questions above, which are otherwise those for the shader as it first was asked. */
    default void forgetAnalyses() {}

    /** Throws a {@code Fault} if edits have broken a rule that only this language has. */
    default void verify(Shader shader) {}
}
