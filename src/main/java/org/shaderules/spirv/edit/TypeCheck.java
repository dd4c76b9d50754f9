package org.shaderules.spirv.edit;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.AccessChain;
import org.shaderules.spirv.AccessStep;
import org.shaderules.spirv.ImageAccess;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpFunctionCall;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.OpTypeBool;
import org.shaderules.spirv.OpTypeFloat;
import org.shaderules.spirv.OpTypeInt;
import org.shaderules.spirv.OpTypePointer;
import org.shaderules.spirv.OpTypeStruct;
import org.shaderules.spirv.OpTypeVector;
import org.shaderules.spirv.OpTypeVoid;
import org.shaderules.spirv.Operands;
import org.shaderules.spirv.Type;
import org.shaderules.spirv.Words;

/** Checks the operand and result types of the common instructions. What it does not know, it lets pass. */
final class TypeCheck {
    private static final int FIRST = 3;
    private static final Set<String> FLOAT_BUILTINS = Set.of(
            ("Round RoundEven Trunc FAbs FSign Floor Ceil Fract Radians Degrees Sin Cos Tan Asin Acos Atan Sinh Cosh Tanh"
                            + " Asinh Acosh Atanh Atan2 Pow Exp Log Exp2 Log2 Sqrt InverseSqrt FMin FMax FClamp FMix Step"
                            + " SmoothStep Fma Cross Normalize FaceForward Reflect NMin NMax NClamp")
                    .split(" "));
    private static final Set<String> INTEGER_BUILTINS =
            Set.of("SAbs", "SSign", "UMin", "SMin", "UMax", "SMax", "UClamp", "SClamp");

    private final Instruction user;

    private TypeCheck(Instruction user) {
        this.user = user;
    }

    static void verify(Instruction user) {
        TypeCheck check = new TypeCheck(user);
        Type result = user.type();
        if (result == null) {
            check.statement();
        } else {
            check.anyValue(result);
            if (result.numeric()) {
                check.arithmetic(result);
            }
        }
    }

    private void statement() {
        switch (user.opcode()) {
            case Op.Store -> {
                if (pointer(1) instanceof OpTypePointer pointer) {
                    same(2, pointer.pointee());
                    need(
                            !List.of("Input", "UniformConstant", "PushConstant").contains(pointer.storageClass()),
                            1,
                            "a pointer to memory that can be written");
                }
            }
            case Op.BranchConditional -> need(type(1) instanceof OpTypeBool, 1, "a truth value");
            case Op.Switch -> need(type(1) instanceof OpTypeInt, 1, "an integer");
            case Op.ReturnValue ->
                same(1, Objects.requireNonNull(user.function()).returnType());
            case Op.Return ->
                whole(Objects.requireNonNull(user.function()).returnType() instanceof OpTypeVoid, "a value to return");
            default -> {}
        }
    }

    private void anyValue(Type result) {
        switch (user.opcode()) {
            case Op.Load ->
                need(
                        !(pointer(FIRST) instanceof OpTypePointer pointer) || pointer.pointee() == result,
                        FIRST,
                        "a pointer to " + spelled(result));
            case Op.CopyObject -> same(FIRST, result);
            case Op.Phi -> {
                for (int position = OpPhi.FIRST_PAIR; position < user.wordCount(); position += 2) {
                    same(position, result);
                }
            }
            case Op.Select -> {
                need(
                        type(FIRST) instanceof OpTypeBool
                                || (type(FIRST).part(0) instanceof OpTypeBool
                                        && type(FIRST).size() == result.size()),
                        FIRST,
                        "a truth value");
                each(FIRST + 1, position -> same(position, result));
            }
            case Op.Variable -> {
                whole(
                        result instanceof OpTypePointer && result.word(2) == user.word(FIRST),
                        "a pointer type of its own storage class");
                each(FIRST + 1, position -> same(position, Objects.requireNonNull(result.pointee())));
            }
            case Op.FunctionCall -> call((OpFunctionCall) user, result);
            case Op.CompositeExtract -> gives(part(type(FIRST), FIRST + 1), result);
            case Op.CompositeInsert -> {
                same(FIRST + 1, result);
                same(FIRST, part(result, FIRST + 2));
            }
            case Op.CompositeConstruct, Op.ConstantComposite -> construct(result);
            case Op.AccessChain, Op.InBoundsAccessChain -> chain((AccessChain) user, result);
            default -> {}
        }
        if (user instanceof ImageAccess access && access.sampled()) {
            sample(access);
        }
    }

    private void sample(ImageAccess access) {
        for (String name : List.of("Lod", "Bias", "MinLod")) {
            int position = Operands.position(user, name);
            need(position == 0 || type(position) instanceof OpTypeFloat, position, "a float");
        }
        int coordinate = Operands.position(user, "coordinate");
        // Only kernels may sample at whole numbers.
        need(coordinate == 0 || type(coordinate).floating() || user.module().declares("Kernel"), coordinate, "floats");
        whole(access.lod() == null || !user.op().contains("ImplicitLod"), "to be an ExplicitLod to take a Lod");
        whole(access.bias() == null || !user.op().contains("ExplicitLod"), "to be an ImplicitLod to take a Bias");
    }

    private void arithmetic(Type result) {
        int opcode = user.opcode();
        String builtin =
                user instanceof OpExtInst extended && extended.set().equals("GLSL.std.450") ? extended.name() : "";
        int first = builtin.isEmpty() ? FIRST : OpExtInst.FIRST_ARGUMENT;
        if (FLOAT_BUILTINS.contains(builtin) || isFloatOperation(opcode)) {
            whole(result.floating(), "a float result");
            each(first, position -> same(position, result));
        } else if (INTEGER_BUILTINS.contains(builtin) || isIntegerOperation(opcode)) {
            whole(result.integer(), "an integer result");
            each(
                    first,
                    position -> need(
                            type(position).integer()
                                    && type(position).bits() == result.bits()
                                    && type(position).size() == result.size(),
                            position,
                            "an integer shaped like " + spelled(result)));
        } else if (opcode >= Op.LogicalEqual && opcode <= Op.LogicalNot) {
            whole(result.bool(), "a truth value as its result");
            each(FIRST, position -> same(position, result));
        } else if (opcode >= Op.IEqual && opcode <= Op.FUnordGreaterThanEqual) {
            whole(result.bool(), "a truth value as its result");
            each(FIRST, position -> numbers(position, opcode >= Op.FOrdEqual, result));
            need(type(FIRST).bits() == type(FIRST + 1).bits(), FIRST + 1, "as wide as the other operand");
        } else if (opcode >= Op.ConvertFToU && opcode <= Op.FConvert) {
            boolean toFloat = opcode == Op.ConvertSToF || opcode == Op.ConvertUToF || opcode == Op.FConvert;
            whole(toFloat ? result.floating() : result.integer(), toFloat ? "a float result" : "an integer result");
            numbers(FIRST, opcode <= Op.ConvertFToS || opcode == Op.FConvert, result);
        } else if (opcode == Op.VectorTimesScalar) {
            same(FIRST, result);
            same(FIRST + 1, Objects.requireNonNull(result.scalar()));
        } else if (opcode == Op.MatrixTimesVector) {
            need(type(FIRST).part(0) == result, FIRST, "a matrix with columns of " + spelled(result));
            need(type(FIRST + 1).size() == type(FIRST).size(), FIRST + 1, "a component for each column");
        } else if (opcode == Op.VectorTimesMatrix) {
            need(type(FIRST + 1).size() == result.size(), FIRST + 1, "a column for each component of the result");
            need(type(FIRST + 1).part(0) == type(FIRST), FIRST, "the type of a column");
        } else if (opcode >= Op.ShiftRightLogical && opcode <= Op.ShiftLeftLogical) {
            whole(result.integer(), "an integer result");
            each(FIRST, position -> numbers(position, false, result));
        } else if (builtin.equals("Length") || builtin.equals("Distance")) {
            whole(result instanceof OpTypeFloat, "a float result");
            each(
                    first,
                    position -> need(
                            !type(position).numeric() || type(position).scalar() == result,
                            position,
                            "components of " + spelled(result)));
        } else if (opcode == Op.Dot) {
            need(type(FIRST).part(0) == result, FIRST, "a vector of " + spelled(result));
            same(FIRST + 1, type(FIRST));
        } else if (opcode == Op.VectorShuffle) {
            whole(result.size() == user.wordCount() - FIRST - 2, "one index for each component");
            need(type(FIRST).part(0) == result.scalar(), FIRST, "a vector of the result's scalar");
            need(type(FIRST + 1).part(0) == result.scalar(), FIRST + 1, "a vector of the result's scalar");
        }
    }

    private static boolean isFloatOperation(int opcode) {
        return switch (opcode) {
            case Op.FNegate, Op.FAdd, Op.FSub, Op.FMul, Op.FDiv, Op.FRem, Op.FMod -> true;
            default -> opcode >= Op.DPdx && opcode <= Op.FwidthCoarse;
        };
    }

    private static boolean isIntegerOperation(int opcode) {
        return switch (opcode) {
            case Op.SNegate, Op.IAdd, Op.ISub, Op.IMul, Op.UDiv, Op.SDiv, Op.UMod, Op.SRem, Op.SMod -> true;
            default -> opcode >= Op.BitwiseOr && opcode <= Op.Not;
        };
    }

    private void numbers(int position, boolean floating, Type result) {
        Type type = type(position);
        boolean kind = floating ? type.floating() : type.integer();
        need(
                type.scalar() == null || (kind && type.size() == result.size()),
                position,
                (floating ? "floats" : "integers") + ", one for each component of the result");
    }

    private void call(OpFunctionCall call, Type result) {
        Type signature = call.callee().functionType();
        whole(!call.callee().entryPoint(), "a callee that is no entry point");
        gives(call.callee().returnType(), result);
        whole(signature.wordCount() + 1 == call.wordCount(), (signature.wordCount() - FIRST) + " arguments");
        each(OpFunctionCall.FIRST_ARGUMENT, position -> same(position, signature.typeAt(position - 1)));
    }

    private void construct(Type result) {
        if (result instanceof OpTypeVector) {
            each(
                    FIRST,
                    position ->
                            need(type(position).scalar() == result.scalar(), position, "made of the result's scalar"));
            whole(
                    IntStream.range(FIRST, user.wordCount())
                                    .map(at -> type(at).size())
                                    .sum()
                            == result.size(),
                    result.size() + " components");
        } else if (result.size() >= 0 && user.wordCount() < Words.MOST_IN_AN_INSTRUCTION) {
            whole(user.wordCount() - FIRST == result.size(), result.size() + " parts");
            each(FIRST, position -> same(position, Objects.requireNonNull(result.part(position - FIRST))));
        }
    }

    private void chain(AccessChain chain, Type result) {
        Type base = pointer(FIRST);
        whole(Objects.equals(base.storageClass(), result.storageClass()), "a result in its base's storage class");
        Type reached = base.pointee();
        for (AccessStep step : chain.steps()) {
            Number known = step.index().constantValue();
            need(type(step.position()) instanceof OpTypeInt, step.position(), "an integer");
            reached = known == null && step.container() instanceof OpTypeStruct
                    ? null
                    : step.container().part(known == null ? 0 : known.intValue());
            need(reached != null, step.position(), "an index into " + spelled(step.container()));
        }
        if (reached != null && result.pointee() != null) {
            gives(reached, result.pointee());
        }
    }

    private Type part(Type whole, int firstIndex) {
        Type type = whole;
        for (int position = firstIndex; position < user.wordCount(); position++) {
            Type part = type.size() >= 0 && user.word(position) >= type.size() ? null : type.part(user.word(position));
            whole(part != null, "an index into " + spelled(type) + ", not " + user.word(position));
            type = Objects.requireNonNull(part);
        }
        return type;
    }

    private void each(int first, IntConsumer check) {
        IntStream.range(first, user.wordCount()).forEach(check);
    }

    private Type pointer(int position) {
        need(type(position).storageClass() != null, position, "a pointer");
        return type(position);
    }

    private Type type(int position) {
        Type type = user.operandAt(position).type();
        if (type == null) {
            throw new Fault(user.origin(), user + " needs a value, and " + user.operandAt(position) + " is none");
        }
        return type;
    }

    private void same(int position, Type expected) {
        if (type(position) != expected) {
            need(false, position, spelled(expected));
        }
    }

    private void gives(Type actual, Type declared) {
        if (actual != declared) {
            throw new Fault(user.origin(), user + " gives " + spelled(actual) + ", not " + spelled(declared));
        }
    }

    private void need(boolean holds, int position, String what) {
        if (!holds) {
            throw new Fault(
                    user.origin(),
                    user + " needs " + what + ", but " + user.operandAt(position) + " is " + spelled(type(position)));
        }
    }

    private void whole(boolean holds, String what) {
        if (!holds) {
            throw new Fault(user.origin(), user + " needs " + what);
        }
    }

    private static String spelled(Type type) {
        if (type instanceof OpTypePointer pointer) {
            return "a pointer to " + (pointer.pointee().numeric() ? spelled(pointer.pointee()) : pointer.pointee())
                    + " in " + pointer.storageClass();
        }
        if (!type.numeric()) {
            return type.toString();
        }
        String scalar = type.bool() ? "bool" : (type.floating() ? "f" : type.signed() ? "i" : "u") + type.bits();
        return type.size() == 1 ? scalar : "vec" + type.size() + "<" + scalar + ">";
    }
}
