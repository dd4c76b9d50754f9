package org.shaderules.source.edit;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.source.Access;
import org.shaderules.source.Arm;
import org.shaderules.source.Assignment;
import org.shaderules.source.Binary;
import org.shaderules.source.Block;
import org.shaderules.source.Break;
import org.shaderules.source.BreakIf;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Conditional;
import org.shaderules.source.Construct;
import org.shaderules.source.Continue;
import org.shaderules.source.Continuing;
import org.shaderules.source.Declaration;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.Feature;
import org.shaderules.source.Function;
import org.shaderules.source.Language;
import org.shaderules.source.Loop;
import org.shaderules.source.MatrixType;
import org.shaderules.source.Member;
import org.shaderules.source.Mode;
import org.shaderules.source.Named;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Parameter;
import org.shaderules.source.Places;
import org.shaderules.source.PointerType;
import org.shaderules.source.Prototype;
import org.shaderules.source.Reference;
import org.shaderules.source.Return;
import org.shaderules.source.Scalar;
import org.shaderules.source.Scopes;
import org.shaderules.source.Shader;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Struct;
import org.shaderules.source.Type;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;
import org.shaderules.source.VectorType;
import org.shaderules.source.Write;

/** Checks the code that edits reached for broken scope, structure and types. The rest is trusted until a rule fails. */
final class Verifier {
    private final Shader shader;
    private final Language language;
    private final boolean wgsl;
    private final Set<Expression> retyped;
    private final MutableSet<Declaration> declared = new UnifiedSet<>();
    private final MutableList<Declaration> open = new FastList<>();

    private Verifier(Shader shader, Set<Expression> retyped) {
        this.retyped = retyped;
        this.shader = shader;
        language = shader.language();
        wgsl = shader.wgsl();
    }

    static void verify(Shader shader, Set<Expression> retyped) {
        if (!shader.touched()) {
            return;
        }
        Verifier verifier = new Verifier(shader, retyped);
        for (SourceNode line = shader.firstChild(); line != null; line = line.nextSibling()) {
            verifier.declared.addAll(
                    line instanceof Function || line instanceof Prototype ? Scopes.declaredBy(line) : List.of());
            verifier.check(line);
            verifier.declared.addAll(Scopes.declaredBy(line));
        }
    }

    /** Checks the structure and types of code as it was read. */
    static void examine(Shader shader) {
        Verifier verifier = new Verifier(shader, Set.of());
        for (SourceNode node = shader; node != null; node = node.following(shader)) {
            verifier.checkStructure(node);
            verifier.checkTypes(node);
        }
    }

    private static Fault fault(SourceNode node, String message) {
        return new Fault(node.origin(), message);
    }

    private void check(SourceNode line) {
        boolean edited = line.touched() || line.firstToken() == SourceNode.NONE;
        for (SourceNode node = line; node != null; node = node.following(line)) {
            if (node instanceof Named use && use.named() != node && !(node instanceof Prototype)) {
                checkUse(node, use.named(), edited);
            }
            if (!edited) {
                continue;
            }
            checkStructure(node);
            if (node.touched() || node.firstToken() == SourceNode.NONE) {
                checkTypes(node);
            }
            if (node instanceof Declaration local && local.function() != null) {
                declared.add(local);
                open.add(local);
            }
            if (node.firstChild() == null) {
                close(node, line);
            }
        }
    }

    /** Ends the scopes that end with a leaf. */
    private void close(SourceNode leaf, SourceNode line) {
        for (SourceNode node = leaf; !open.isEmpty(); node = Workshop.parentOf(node)) {
            while (!open.isEmpty() && Scopes.scopeOf(open.getLast(), wgsl) == node) {
                declared.remove(open.remove(open.size() - 1));
            }
            if (node == line || node.nextSibling() != null) {
                return;
            }
        }
    }

    private void checkUse(SourceNode use, @Nullable Declaration used, boolean edited) {
        if (used == null || used.foreign()) {
            return;
        }
        boolean prototyped =
                used instanceof Function function && !function.prototypes().isEmpty();
        if (!used.attached() && !prototyped) {
            throw fault(use, used.name() + " is still used, but has been erased");
        }
        boolean needsOrder = used.function() != null || (!language.allows(Feature.ANY_ORDER) && use.function() != null);
        if (edited
                && needsOrder
                && !(use instanceof Member)
                && !prototyped
                && !declared.contains(used)
                && !(used instanceof Struct && used.function() == null)) {
            throw fault(use, used.name() + " is used where it is not in scope");
        }
    }

    private void checkStructure(SourceNode node) {
        if (node instanceof Break exit && exit.breakTarget() == null) {
            throw fault(node, "break is outside every loop and switch");
        }
        if (node instanceof Continue && node.loop() == null) {
            throw fault(node, "continue is outside every loop");
        }
        if (!wgsl) {
            return;
        }
        if (node instanceof Return && node.enclosing(Continuing.class) != null) {
            throw fault(node, "return is inside a continuing block");
        }
        if ((node instanceof Continuing || node instanceof BreakIf) && node.nextSibling() != null) {
            throw fault(node, "continuing and break if must end their blocks");
        }
        if (node instanceof Write && !(node.parent() instanceof Evaluate)) {
            throw fault(node, "an assignment is not an expression in WGSL");
        }
        if (node instanceof Block body
                && node.parent() instanceof Function function
                && function.returnType() != Scalar.VOID
                && body.completes()) {
            throw fault(function, function.name() + " can reach its end without returning a value");
        }
    }

    private void checkTypes(SourceNode node) {
        if (node instanceof Arm arm) {
            expect(arm.condition(), Scalar.BOOL, "a condition");
        } else if (node instanceof Loop loop) {
            expect(loop.condition(), Scalar.BOOL, "a condition");
        } else if (node instanceof BreakIf exit) {
            expect(exit.condition(), Scalar.BOOL, "a condition");
        } else if (node instanceof Variable variable) {
            expect(variable.initializer(), variable.type(), "the initialiser of " + variable.name());
        } else if (node instanceof Return exit) {
            Function function = Objects.requireNonNull(exit.function());
            if (exit.value() == null && function.returnType() != Scalar.VOID) {
                throw fault(exit, function.name() + " must return a value");
            }
            expect(exit.value(), function.returnType(), "the result of " + function.name());
        } else if (node instanceof Write write) {
            checkWrite(write);
        } else if (node instanceof Call call) {
            checkCall(call);
        } else if (node instanceof Binary
                || node instanceof Unary
                || node instanceof Access
                || node instanceof Conditional) {
            checkOperands((Expression) node, "this operation");
        } else if (node instanceof Construct construct
                && (construct.firstToken() == SourceNode.NONE || retyped.contains(construct))) {
            checkComponents(construct);
        } else if (node instanceof BuiltinCall call
                && (call.firstToken() == SourceNode.NONE || retyped.contains(call))
                && shader.newVersion() == null
                && language.reserved(call.name())) {
            checkOperands(call, call.name());
        } else if (node instanceof BuiltinCall call && call.firstToken() == SourceNode.NONE && wgsl) {
            throw fault(call, "there is no function " + call.name());
        }
    }

    private void checkOperands(Expression operation, String what) {
        List<Expression> operands = operation.children(Expression.class);
        if (!known(operation.type())
                && operands.stream()
                        .allMatch(operand ->
                                known(operand.type()) && !operand.type().opaque())) {
            throw fault(
                    operation,
                    what + " cannot take "
                            + operands.stream()
                                    .map(operand -> operand.type().toString())
                                    .collect(Collectors.joining(", ")));
        }
    }

    /** GLSL lets the last argument have components to spare. */
    private void checkComponents(Construct construct) {
        int count = 0;
        int last = 0;
        for (Expression argument : construct.arguments()) {
            if (argument.type().scalar() == null || argument.type() instanceof MatrixType) {
                return;
            }
            last = argument.type() instanceof VectorType part ? part.size() : 1;
            count += last;
        }
        if (construct.type() instanceof VectorType vector
                && count > 1
                && (count < vector.size() || count - (wgsl ? 1 : last) >= vector.size())) {
            throw fault(construct, vector + " cannot be made of " + count + " components");
        }
    }

    private void checkWrite(Write write) {
        Expression target = write.target();
        Variable storage = Places.storage(target);
        boolean place = target instanceof Reference
                || target instanceof Access
                || (target instanceof Unary unary && unary.indirect());
        if (!place
                || (storage != null
                        && !storage.mutable()
                        && !storage.foreign()
                        && !(storage.type() instanceof PointerType))) {
            throw fault(write, (storage == null ? "this target" : storage.name()) + " cannot be assigned to");
        }
        if (write instanceof Assignment assignment && assignment.operator() == null) {
            expect(assignment.value(), target.type(), "the value assigned");
        }
    }

    private void checkCall(Call call) {
        List<Parameter> parameters = call.callee().parameters();
        List<Expression> arguments = call.arguments();
        if (parameters.size() != arguments.size()) {
            throw fault(call, call.name() + " takes " + parameters.size() + " arguments, not " + arguments.size());
        }
        for (int i = 0; i < arguments.size(); i++) {
            if (parameters.get(i).mode() != Mode.OUT) {
                expect(arguments.get(i), parameters.get(i).type(), "argument " + (i + 1) + " of " + call.name());
            }
        }
    }

    private static boolean known(Type type) {
        return !type.equals(OpaqueType.UNKNOWN);
    }

    private void expect(@Nullable Expression value, Type wanted, String what) {
        if (value != null
                && !value.type().opaque()
                && !wanted.opaque()
                && !value.type().equals(wanted)
                && !language.converts(value.type(), wanted)) {
            throw fault(value, what + " must be " + wanted + ", but is " + value.type());
        }
    }
}
