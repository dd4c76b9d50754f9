package org.shaderules.source.edit;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.source.Access;
import org.shaderules.source.Arm;
import org.shaderules.source.Assignment;
import org.shaderules.source.Binary;
import org.shaderules.source.BreakIf;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Conditional;
import org.shaderules.source.Construct;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.Index;
import org.shaderules.source.Language;
import org.shaderules.source.Loop;
import org.shaderules.source.MatrixType;
import org.shaderules.source.Member;
import org.shaderules.source.Mode;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Operator;
import org.shaderules.source.Parameter;
import org.shaderules.source.Places;
import org.shaderules.source.PointerType;
import org.shaderules.source.Reference;
import org.shaderules.source.Return;
import org.shaderules.source.Scalar;
import org.shaderules.source.Shader;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Struct;
import org.shaderules.source.Type;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;
import org.shaderules.source.VectorType;
import org.shaderules.source.Word;
import org.shaderules.source.Write;

/** Checks the types of one node that an edit reached. What has a type that we do not know passes. */
final class TypeCheck {
    private final Shader shader;
    private final Language language;
    private final boolean wgsl;
    private final Set<Expression> retyped;

    TypeCheck(Shader shader, Set<Expression> retyped) {
        this.shader = shader;
        this.retyped = retyped;
        language = shader.language();
        wgsl = shader.wgsl();
    }

    private static Fault fault(SourceNode node, String message) {
        return new Fault(node.origin(), message);
    }

    void check(SourceNode node) {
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
        } else if (node instanceof Conditional choice) {
            expect(choice.condition(), Scalar.BOOL, "a condition");
            checkOperands(choice, "?:");
        } else if (node instanceof Index element
                && element.index().type() instanceof Scalar index
                && !index.integer()) {
            throw fault(element, "an index must be an integer, but is " + index);
        } else if (node instanceof Member member
                && !known(member.type())
                && member.base().type().scalar() != null) {
            throw fault(member, member.base().type() + " has no " + member.name());
        } else if (node instanceof Binary || node instanceof Unary || node instanceof Access) {
            checkOperands((Expression) node, "this operation");
        } else if (node instanceof Construct construct
                && (construct.firstToken() == SourceNode.NONE || retyped.contains(construct))) {
            checkComponents(construct);
        } else if (node instanceof BuiltinCall call
                && (call.firstToken() == SourceNode.NONE || retyped.contains(call))
                && shader.newVersion() == null
                && language.reserved(call.name())) {
            checkOperands(call, call.name());
        } else if (node instanceof BuiltinCall call
                && call.firstToken() == SourceNode.NONE
                && !language.reserved(call.name())
                && (wgsl || !Declarations.isFromExtension(call.name()))) {
            throw fault(call, "there is no function " + call.name());
        }
    }

    /** GLSL's reader gives a type to some operations that no compiler takes. */
    private boolean fits(Expression operation) {
        if (operation instanceof BuiltinCall call) {
            return language.fits(call);
        }
        if (operation instanceof Binary binary && binary.operator() != Operator.COMMA) {
            boolean left = binary.left().type().scalar() == Scalar.BOOL;
            boolean right = binary.right().type().scalar() == Scalar.BOOL;
            if (left != right || (binary.operator().lazy() && !left)) {
                return false;
            }
        }
        return known(operation.type());
    }

    private void checkOperands(Expression operation, String what) {
        List<Expression> operands = operation.children(Expression.class);
        if (!fits(operation)
                && operands.stream()
                        .allMatch(operand -> known(operand.type())
                                && (operation instanceof BuiltinCall
                                        || !operand.type().opaque()))) {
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
        if (write instanceof Assignment assignment) {
            Operator operator = assignment.operator();
            if (operator == null) {
                expect(assignment.value(), target.type(), "the value assigned");
            } else if (target.type().scalar() != null
                    && assignment.value().type().scalar() != null) {
                Binary operation = new Binary(operator, ofType(target), ofType(assignment.value()));
                language.resolve(operation);
                if (!fits(operation) || (!wgsl && !language.converts(operation.type(), target.type()))) {
                    throw fault(
                            write,
                            operator.symbol() + "= cannot take " + target.type() + ", "
                                    + assignment.value().type());
                }
            }
        }
    }

    private static Expression ofType(Expression model) {
        Word standIn = new Word("");
        standIn.setType(model.type());
        return standIn;
    }

    void checkFields(Construct construct, Struct struct) {
        int count = construct.argumentCount();
        if (struct.form() == Struct.Form.STRUCT
                && count > 1
                && count != struct.fields().size()) {
            throw fault(construct, struct.name() + " has " + struct.fields().size() + " fields, not " + count);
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
