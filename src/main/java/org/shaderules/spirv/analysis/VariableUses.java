package org.shaderules.spirv.analysis;

import java.util.function.Consumer;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Effect;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpLoad;
import org.shaderules.spirv.OpStore;
import org.shaderules.spirv.OpUntypedVariableKHR;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Pointers;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Uses;
import org.shaderules.spirv.facts.Accesses;
import org.shaderules.spirv.facts.Finding;

/** Follows a variable's pointer through access chains to all that uses it. */
public final class VariableUses {
    private static final int POINTER_OF_STORE = 1;

    private final OpVariable variable;
    private final Uses uses;
    private final MutableList<Instruction> pointers = FastList.newList(1);
    private boolean escapes;
    private int loads;
    private int stores;
    private int wholeAccesses;
    private boolean constantFirstIndexes = true;
    private boolean constantIndexes = true;
    private boolean described;
    private boolean severalFunctions;
    private @Nullable OpFunction function;
    private @Nullable OpStore wholeStore;

    public VariableUses(OpVariable variable) {
        this.variable = variable;
        this.uses = variable.module().uses();
        pointers.add(variable);
        for (int index = 0; index < pointers.size(); index++) {
            Instruction pointer = pointers.get(index);
            for (int slot = uses.first(pointer.id()); slot != Uses.END; slot = uses.next(slot)) {
                if (uses.isMention(slot)) {
                    described |= uses.user(slot) instanceof OpExtInst;
                } else {
                    follow(pointer, uses.user(slot), uses.position(slot));
                }
            }
        }
    }

    public static void ofLocals(OpFunction function, Consumer<Finding> found) {
        for (Instruction each : function.body().entry().code()) {
            if (each instanceof OpVariable variable) {
                found.accept(new VariableUses(variable).summary());
            } else if (!each.debug() && !(each instanceof OpUntypedVariableKHR)) {
                return;
            }
        }
    }

    public static void ofPrivates(SpirvModule module, Consumer<Finding> found) {
        for (Instruction each : module.section(Section.DECLARATIONS)) {
            if (each instanceof OpVariable variable
                    && variable.word(OpVariable.STORAGE_CLASS) == OpVariable.PRIVATE
                    && !variable.hasDecoration("LinkageAttributes")) {
                found.accept(new VariableUses(variable).summary());
            }
        }
    }

    private void follow(Instruction pointer, Instruction user, int position) {
        severalFunctions |= user.function() == null || (function != null && function != user.function());
        function = user.function();
        if (user instanceof OpLoad && user.readsMemory()) {
            loads++;
            wholeAccesses += pointer == variable ? 1 : 0;
        } else if (user instanceof OpStore store && position == POINTER_OF_STORE && user.effect() == Effect.WRITES) {
            stores++;
            if (pointer == variable) {
                wholeAccesses++;
                wholeStore = store;
            }
        } else if (Pointers.isChain(user) && position == Pointers.BASE) {
            pointers.add(user);
            int constants = Pointers.leadingConstants(user);
            constantFirstIndexes &= pointer != variable || constants > 0;
            constantIndexes &= Pointers.FIRST_INDEX + constants == user.wordCount();
        } else {
            escapes = true;
        }
    }

    /** The variable, and then the chains into it, each after its base. */
    public ListIterable<Instruction> pointers() {
        return pointers;
    }

    public Accesses summary() {
        return new Accesses(
                variable,
                escapes,
                loads,
                stores,
                wholeAccesses,
                pointers.size() > 1,
                constantFirstIndexes,
                constantIndexes,
                described,
                severalFunctions ? null : function,
                stores == 1 ? wholeStore : null);
    }
}
