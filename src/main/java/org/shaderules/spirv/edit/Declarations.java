package org.shaderules.spirv.edit;

import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpTypeStruct;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.Type;
import org.shaderules.spirv.Words;

/** Finds types, constants and undefined values in the module, and adds those it lacks. Each method gives an id. */
final class Declarations {
    private static final int UNSIGNED = 0;

    private final Edits edits;
    private @Nullable MutableMap<IntArrayList, Instruction> byContent;

    Declarations(Edits edits) {
        this.edits = edits;
    }

    int boolType() {
        return find(Op.TypeBool);
    }

    int bool(boolean value) {
        return find(value ? Op.ConstantTrue : Op.ConstantFalse, boolType());
    }

    int uint(int value) {
        return find(Op.Constant, find(Op.TypeInt, Integer.SIZE, UNSIGNED), value);
    }

    int undefined(int type) {
        return find(Op.Undef, type);
    }

    /** {@code operands} are the instruction's words without its header and its result id. */
    int find(int opcode, int... operands) {
        IntArrayList content = new IntArrayList(operands.length + 1).with(opcode);
        content.addAll(operands);
        Instruction found = index().get(content);
        if (found == null || edits.module.knownDefinition(found.id()) != found) {
            IntArrayList words = IntArrayList.newListWith(operands.clone());
            words.addAtIndex(Words.resultPosition(opcode) - 1, edits.module.newIds(1));
            found = edits.make(opcode, words.toArray());
            edits.declare(Section.DECLARATIONS, found);
            index().put(content, found);
        }
        return found.id();
    }

    private MutableMap<IntArrayList, Instruction> index() {
        if (byContent == null) {
            byContent = UnifiedMap.newMap();
            for (Instruction declared : edits.module.section(Section.DECLARATIONS)) {
                if (isItsContent(declared)) {
                    byContent.putIfAbsent(contentOf(declared), declared);
                }
            }
        }
        return byContent;
    }

    /** Whether any declaration with the same words would mean the same. */
    private boolean isItsContent(Instruction declared) {
        boolean plain = switch (declared.opcode()) {
            case Op.Undef, Op.Constant, Op.ConstantTrue, Op.ConstantFalse, Op.ConstantComposite, Op.ConstantNull ->
                true;
            default -> declared instanceof Type && !(declared instanceof OpTypeStruct);
        };
        return plain && !edits.module.annotations().decorated(declared.id());
    }

    private static IntArrayList contentOf(Instruction declared) {
        IntArrayList content = IntArrayList.newListWith(declared.toWords());
        content.set(0, declared.opcode());
        content.removeAtIndex(Words.resultPosition(declared.opcode()));
        return content;
    }
}
