package org.shaderules.spirv.edit;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.shaderules.facts.Output;
import org.shaderules.ir.Node;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Nesting;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpDecorate;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpFunctionParameter;
import org.shaderules.spirv.OpReturnValue;
import org.shaderules.spirv.OpTypeVoid;
import org.shaderules.spirv.Return;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Uses;
import org.shaderules.spirv.grammar.Strings;

/** Makes one function return its outputs. It keeps its id and its code; a new shim takes over its signature and its users. */
final class Signatures {
    private static final int FUNCTION_TYPE = 4;
    private static final String RELAXED = "RelaxedPrecision";

    private final Edits edits;
    private final SpirvModule module;
    private final OpFunction function;
    private final ListIterable<OpFunctionParameter> parameters;
    private final MutableMap<Node, Output> outputs = UnifiedMap.newMap();
    /** What is returned, in order: the function itself, if it has a result, and its outputs. */
    private final MutableList<Instruction> fields = FastList.newList();

    private final boolean inStruct;

    Signatures(Edits edits, OpFunction function, Collection<?> chosen, boolean alwaysStruct) {
        this.edits = edits;
        this.module = edits.module;
        this.function = function;
        parameters = function.parameters();
        chosen.forEach(each -> outputs.put(((Output) each).parameter(), (Output) each));
        if (!(function.returnType() instanceof OpTypeVoid)) {
            fields.add(function);
        }
        parameters.select(outputs::containsKey).each(fields::add);
        inStruct = alwaysStruct || fields.size() > 1;
    }

    /** See {@link SpirvEditor#splitSignature}. */
    OpFunction split() {
        int resultType = inStruct ? declareStruct() : typeOf(fields.getFirst());
        OpFunction shim = Functions.declare(edits, function.word(1), function.word(FUNCTION_TYPE), function.next());
        handOver(shim);
        fillShim(shim, resultType);

        IntArrayList signature = IntArrayList.newListWith(resultType);
        MutableMap<Instruction, Instruction> variables = UnifiedMap.newMap();
        for (OpFunctionParameter parameter : parameters) {
            Output output = outputs.get(parameter);
            if (output == null || output.inout()) {
                signature.add(output == null ? parameter.word(1) : typeOf(parameter));
            }
            if (output != null) {
                variables.put(parameter, makeLocal(parameter, output.inout()));
            }
        }
        function.body()
                .objects()
                .selectInstancesOf(Return.class)
                .each(each -> returnFields(each, resultType, variables));
        module.annotations().decorations(function.id(), RELAXED).each(edits::erase);
        if (!inStruct) {
            edits.copyDecoration(RELAXED, fields.getFirst(), function);
        }
        variables.keysView().toSortedListBy(Instruction::id).each(edits::erase);
        edits.set(function, 1, resultType);
        edits.set(function, FUNCTION_TYPE, edits.declarations.find(Op.TypeFunction, signature.toArray()));
        return shim;
    }

    private int typeOf(Instruction field) {
        return field == function ? function.word(1) : field.operandAt(1).word(3);
    }

    private int declareStruct() {
        IntArrayList words = IntArrayList.newListWith(module.newIds(1));
        fields.each(field -> words.add(typeOf(field)));
        Instruction struct = edits.make(Op.TypeStruct, words.toArray());
        edits.declare(Section.DECLARATIONS, struct);
        String name = module.annotations().name(function.id());
        if (name != null) {
            // glslang appends the parameters' types to a function's name.
            name(Op.Name, name.split("\\(", 2)[0] + "_Result", struct.id());
        }
        MutableSet<String> taken = UnifiedSet.newSet();
        fields.forEachWithIndex((field, member) -> {
            String own = field == function && name != null
                    ? "result"
                    : module.annotations().name(field.id());
            if (own != null) {
                name(Op.MemberName, taken.add(own) ? own : own + "_" + member, struct.id(), member);
            }
            for (OpDecorate relaxed :
                    module.annotations().decorations(field.id(), RELAXED).take(1)) {
                edits.declare(Section.DECORATIONS, edits.make(Op.MemberDecorate, struct.id(), member, relaxed.word(2)));
            }
        });
        return struct.id();
    }

    private void name(int opcode, String name, int... target) {
        IntArrayList words = IntArrayList.newListWith(target);
        words.addAll(Strings.encode(name));
        edits.declare(Section.NAMES, edits.make(opcode, words.toArray()));
    }

    private void copyName(Instruction from, Instruction to) {
        String name = module.annotations().name(from.id());
        if (name != null) {
            name(Op.Name, name, to.id());
        }
    }

    /** Debug information goes on describing the function that has the code. */
    private void handOver(OpFunction shim) {
        Uses uses = module.uses();
        for (int slot = uses.first(function.id()), next; slot != Uses.END; slot = next) {
            next = uses.next(slot);
            if (!uses.isMention(slot)
                    && !uses.isGuess(slot)
                    && !(uses.user(slot) instanceof OpExtInst record && record.debug())) {
                edits.set(uses.user(slot), uses.position(slot), shim.id());
            }
        }
        if (function.visibleOutside()) {
            copyName(function, shim);
            edits.copyDecorations(function, shim);
            module.annotations().decorations(function.id(), "LinkageAttributes").each(edits::erase);
            function.hideBehind(shim);
        }
    }

    private void fillShim(OpFunction shim, int resultType) {
        Instruction end = Objects.requireNonNull(shim.body().outline().last());
        MutableMap<Instruction, Instruction> own = UnifiedMap.newMap();
        for (OpFunctionParameter parameter : parameters) {
            Instruction copy = edits.makeValue(Op.FunctionParameter, parameter.word(1));
            edits.before(end, copy);
            own.put(parameter, copy);
            if (shim.visibleOutside()) {
                copyName(parameter, copy);
                edits.copyDecorations(parameter, copy);
            }
        }
        Block block = edits.newBlock(end, Nesting.OUTERMOST);
        IntArrayList operands = IntArrayList.newListWith(function.id());
        for (OpFunctionParameter parameter : parameters) {
            Output output = outputs.get(parameter);
            int given = Objects.requireNonNull(own.get(parameter)).id();
            if (output == null || output.inout()) {
                operands.add(output == null ? given : append(block, parameter, Op.Load, given));
            }
        }
        Instruction call = edits.makeValue(Op.FunctionCall, resultType, operands.toArray());
        edits.append(block, call);
        if (!inStruct) {
            edits.copyDecoration(RELAXED, fields.getFirst(), call);
        }
        Instruction leave = edits.make(Op.Return);
        for (int member = 0; member < fields.size(); member++) {
            Instruction field = fields.get(member);
            int value = inStruct ? append(block, field, Op.CompositeExtract, call.id(), member) : call.id();
            if (field == function) {
                leave = edits.make(Op.ReturnValue, value);
            } else {
                edits.append(
                        block,
                        edits.make(
                                Op.Store, Objects.requireNonNull(own.get(field)).id(), value));
            }
        }
        edits.append(block, leave);
    }

    /** Ends the block with an instruction that gives the field's value, and gives its id. */
    private int append(Block block, Instruction field, int opcode, int... operands) {
        Instruction value = edits.makeValue(opcode, typeOf(field), operands);
        edits.append(block, value);
        edits.copyDecoration(RELAXED, field, value);
        return value.id();
    }

    private Instruction makeLocal(OpFunctionParameter parameter, boolean inout) {
        Instruction variable = edits.makeValue(
                Op.Variable, parameter.word(1), parameter.operandAt(1).word(2));
        Instruction code = Functions.afterVariables(function);
        edits.before(Objects.requireNonNull(function.body().entry().code().first()), variable);
        copyName(parameter, variable);
        List.of(RELAXED, "AliasedPointer", "RestrictPointer")
                .forEach(kept -> edits.copyDecoration(kept, parameter, variable));
        edits.rewiring.redirect(parameter, variable, Integer.MAX_VALUE);
        if (inout) {
            Instruction value = edits.makeValue(Op.FunctionParameter, typeOf(parameter));
            edits.before(parameter, value);
            copyName(parameter, value);
            edits.copyDecoration(RELAXED, parameter, value);
            for (String aliasing : List.of("Aliased", "Restrict")) {
                if (parameter.hasDecoration(aliasing + "Pointer")) {
                    new Site(edits, null).op("OpDecorate", value, aliasing);
                }
            }
            edits.before(code, edits.make(Op.Store, variable.id(), value.id()));
        }
        return variable;
    }

    private void returnFields(Return old, int resultType, MutableMap<Instruction, Instruction> variables) {
        Block block = Edits.blockOf(old);
        int[] values = new int[fields.size()];
        values[0] = old instanceof OpReturnValue ? old.word(1) : 0;
        edits.erase(old);
        fields.forEachWithIndex((field, member) -> {
            Instruction variable = variables.get(field);
            if (variable != null) {
                values[member] = append(block, field, Op.Load, variable.id());
            }
        });
        int result = values[0];
        if (inStruct) {
            Instruction struct = edits.makeValue(Op.CompositeConstruct, resultType, values);
            edits.append(block, struct);
            result = struct.id();
        }
        edits.append(block, edits.make(Op.ReturnValue, result));
    }
}
