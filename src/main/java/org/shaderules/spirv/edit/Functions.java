package org.shaderules.spirv.edit;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Nesting;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpLine;
import org.shaderules.spirv.OpNoLine;
import org.shaderules.spirv.OpTypeVoid;
import org.shaderules.spirv.OpUntypedVariableKHR;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.Type;
import org.shaderules.spirv.Value;
import org.shaderules.spirv.Words;

/** Makes new functions. */
final class Functions {
    private static final int NO_CONTROL = 0;

    private Functions() {}

    /** A function with only its OpFunctionEnd, before {@code follower} or else last in the module. */
    static OpFunction declare(Edits edits, int returnType, int functionType, @Nullable Instruction follower) {
        OpFunction function = (OpFunction) edits.makeValue(Op.Function, returnType, NO_CONTROL, functionType);
        function.body().load(new int[] {Words.header(Op.FunctionEnd, 1)}, 0, new boolean[0]);
        function.body().open();
        edits.module.insert(Section.FUNCTIONS, function, follower);
        edits.announcer.added(function);
        edits.announcer.announceFunction(function);
        return function;
    }

    /** See {@link SpirvEditor#addFunction}. */
    static OpFunction add(Edits edits, Value returnType, Value... parameterTypes) {
        Site site = new Site(edits, null);
        Type result = site.type(returnType);
        OpFunction function = declare(
                edits,
                result.id(),
                site.op("OpTypeFunction", result, parameterTypes).id(),
                null);
        Instruction end = Objects.requireNonNull(function.body().outline().last());
        for (Value type : parameterTypes) {
            edits.before(
                    end, edits.makeValue(Op.FunctionParameter, site.type(type).id()));
        }
        edits.append(
                edits.newBlock(end, Nesting.OUTERMOST),
                result instanceof OpTypeVoid
                        ? edits.make(Op.Return)
                        : edits.make(Op.ReturnValue, edits.declarations.undefined(result.id())));
        return function;
    }

    /** The first instruction of the entry block that follows all its variables. */
    static Instruction afterVariables(OpFunction function) {
        Instruction first = function.body().entry().code().first();
        for (Instruction each = first;
                isPreamble(each);
                each = Objects.requireNonNull(each).next()) {
            if (each instanceof OpVariable || each instanceof OpUntypedVariableKHR) {
                first = each.next();
            }
        }
        return Objects.requireNonNull(first);
    }

    static boolean isPreamble(@Nullable Instruction instruction) {
        return instruction instanceof OpVariable
                || instruction instanceof OpUntypedVariableKHR
                || instruction instanceof OpLine
                || instruction instanceof OpNoLine
                || (instruction instanceof OpExtInst extended
                        && (extended.debug() || extended.set().startsWith("NonSemantic.")));
    }
}
