package org.shaderules.spirv.edit;

import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.Annotations;
import org.shaderules.spirv.DebugInfo;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpFunctionParameter;
import org.shaderules.spirv.OpName;
import org.shaderules.spirv.OpTypeVoid;
import org.shaderules.spirv.Words;
import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.Opcode;

/**
 * Makes the template of a function that has at most one return, outside every construct. Its ids become slots, its
 * variables are set apart for the caller's entry block, and it neither begins nor ends a block.
 */
final class CalleeCompiler extends TemplateCompiler {
    private static final int INITIALIZER = 4;
    private static final int UNTYPED_INITIALIZER = 5;

    /** The reference for each id met, shared between compilers and cleared of slots by each. */
    private final int[] references;

    private final IntArrayList locals = new IntArrayList(64);
    private final Annotations annotations;
    private int undefinedLocals;
    private int entryLabel;
    private int returnAt;

    CalleeCompiler(Edits edits, OpFunction function, IntObjectHashMap<Template> pasted, int[] references) {
        super(edits, function, pasted);
        this.references = references;
        annotations = module.annotations();
    }

    Template compile() {
        int end = function.body().to();
        for (int at = function.body().from(); at < end; at += Words.count(words[at])) {
            int opcode = Words.opcode(words[at]);
            switch (opcode) {
                case Op.FunctionParameter -> parameter(at);
                case Op.Label -> label(at);
                case Op.Variable -> variable(at, INITIALIZER);
                case Op.UntypedVariableKHR -> variable(at, UNTYPED_INITIALIZER);
                case Op.ExtInst -> extended(at);
                case Op.Return, Op.ReturnValue -> leave(at);
                case Op.Unreachable -> copyLandmark(at);
                case Op.FunctionEnd -> end(at);
                default -> take(at, opcode);
            }
        }
        if (undefinedLocals != 0) {
            throw new Fault(function.origin(), function.name() + " uses an id that neither it nor the module defines");
        }
        locals.each(id -> references[id] = 0);
        return finish();
    }

    @Override
    int reference(int id) {
        int known = id > 0 && id < references.length ? references[id] : 0;
        return known != 0 ? known : firstReference(id);
    }

    private int firstReference(int id) {
        if (id <= 0 || id >= module.bound()) {
            throw new Fault(
                    function.origin(),
                    function.name() + " uses %" + Integer.toUnsignedString(id) + ", which is outside the id bound");
        }
        Instruction definition = module.knownDefinition(id);
        if (definition != null && definition.function() == null) {
            references[id] = id;
        } else {
            references[id] = newSlot();
            locals.add(id);
            undefinedLocals++;
        }
        return references[id];
    }

    @Override
    int define(int id) {
        int slot = defineBare(id);
        for (Instruction annotation : annotations.of(id)) {
            Fragment copies = annotation instanceof OpName ? template.names : template.decorations;
            copies.put(Annotations.copyFor(slot, annotation, copies.words), slot);
        }
        return slot;
    }

    /** For an id that becomes one of the caller's, and so takes no name or decoration along. */
    private int defineBare(int id) {
        int slot = reference(id);
        undefinedLocals--;
        return slot;
    }

    @Override
    int copy(int at) {
        int count = Words.count(words[at]);
        int copy = code.words.add(words, at, count);
        Opcode opcode = Grammar.opcode(Words.opcode(words[at]));
        if (opcode != null && opcode.hasResult()) {
            code.put(copy + opcode.resultPosition(), define(words[at + opcode.resultPosition()]));
        }
        if (opcode != null && opcode.isRegular(count)) {
            for (long rest = opcode.idWords(count); rest != 0; rest &= rest - 1) {
                int position = Long.numberOfTrailingZeros(rest);
                code.put(copy + position, reference(words[at + position]));
            }
        } else {
            referToDecodedIds(at, copy);
        }
        return copy;
    }

    private void referToDecodedIds(int at, int copy) {
        int count = module.findIdOperands(words, at, function);
        if (count < 0) {
            throw new Fault(function.origin(), function.name() + " holds an instruction whose ids we cannot find");
        }
        int[] positions = module.idPositions();
        for (int index = 0; index < count; index++) {
            code.put(copy + positions[index], reference(words[at + positions[index]]));
        }
    }

    /** Labels are slots, so the parents are holes already. */
    @Override
    int copyPhi(int at) {
        return copy(at);
    }

    @Override
    void copyLandmark(int at) {
        template.hasLandmarks = true;
        copy(at);
    }

    private void parameter(int at) {
        defineBare(words[at + 2]);
        template.parameters++;
    }

    private void label(int at) {
        if (entryLabel == 0) {
            entryLabel = defineBare(words[at + 1]);
            function.parameters().each(this::keepNonUniform);
        } else {
            copy(at);
        }
        beginBlock(at);
    }

    /** The argument may lack the decoration, and an access through the parameter depends on it. */
    private void keepNonUniform(OpFunctionParameter parameter) {
        int id = parameter.id();
        if (annotations.decorated(id)
                && annotations.decorations(id, "NonUniform").notEmpty()) {
            int copy = newSlot();
            code.instruction(Op.CopyObject, parameter.word(1), copy, references[id]);
            template.decorations.instruction(
                    Op.Decorate,
                    copy,
                    annotations.decorations(id, "NonUniform").getFirst().word(2));
            references[id] = copy;
        }
    }

    /** The declaration moves out of any loop around the call, so the initial value is stored on each entry. */
    private void variable(int at, int initializer) {
        int count = Math.min(Words.count(words[at]), initializer);
        int slot = define(words[at + 2]);
        int copy = template.variables.words.add(words, at, count);
        template.variables.fill(copy, Words.header(Words.opcode(words[at]), count));
        template.variables.put(copy + 2, slot);
        if (Words.count(words[at]) > initializer) {
            code.instruction(Op.Store, slot, reference(words[at + initializer]));
        }
    }

    private void extended(int at) {
        int number = debug.extended(at) ? words[at + OpExtInst.NUMBER] : -1;
        if (number == DebugInfo.SCOPE) {
            debug.restateScope();
        } else if (number != DebugInfo.FUNCTION_DEFINITION) {
            int copy = copy(at);
            int declared = number == DebugInfo.DECLARE ? code.referenceAt(copy + OpExtInst.FIRST_ARGUMENT + 1) : 0;
            if (declared < 0 && ~declared < template.parameters) {
                template.steps.add(new Step.Declare(copy, Words.count(words[at]), declared));
            }
        }
    }

    private void leave(int at) {
        if (returnAt != 0) {
            throw new Fault(function.origin(), function.name() + " has several returns, so its body cannot be pasted");
        }
        returnAt = at;
        if (Words.opcode(words[at + Words.count(words[at])]) != Op.FunctionEnd) {
            template.exitSlot = ~newSlot();
            code.instruction(Op.Branch, ~template.exitSlot);
        }
    }

    private void end(int at) {
        if (returnAt == 0 || returnAt + Words.count(words[returnAt]) != at) {
            template.exitSlot = returnAt == 0 ? ~newSlot() : template.exitSlot;
            code.instruction(Op.Label, ~template.exitSlot);
        } else if (label != entryLabel) {
            template.exitSlot = ~label;
        }
        if (!(function.returnType() instanceof OpTypeVoid)) {
            result(returnAt != 0 && Words.opcode(words[returnAt]) == Op.ReturnValue ? words[returnAt + 1] : 0);
        }
    }

    /** {@code returned} is 0 if the function never returns. */
    private void result(int returned) {
        int value = returned == 0 ? 0 : reference(returned);
        if (value < 0 && ~value > template.parameters && annotations.of(returned).length == 0) {
            template.resultSlot = ~value;
            return;
        }
        template.resultSlot = ~newSlot();
        template.resultIsCopy = true;
        if (returned == 0) {
            code.instruction(Op.Undef, function.word(1), ~template.resultSlot);
        } else {
            code.instruction(Op.CopyObject, function.word(1), ~template.resultSlot, value);
        }
    }
}
