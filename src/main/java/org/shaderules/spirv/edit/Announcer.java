package org.shaderules.spirv.edit;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.CallSite;
import org.shaderules.ir.EditListener;
import org.shaderules.ir.Routine;
import org.shaderules.ir.Size;
import org.shaderules.spirv.Body;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpFunctionCall;
import org.shaderules.spirv.OpFunctionParameter;
import org.shaderules.spirv.OpUnreachable;
import org.shaderules.spirv.Return;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Uses;
import org.shaderules.spirv.Words;

/** Tells the listener of the instructions that rules want, and of no others. */
final class Announcer {
    private static final byte UNASKED = 0;
    private static final byte WANTED = 1;
    private static final byte UNWANTED = 2;
    /** What pasting a body may write that the module did not hold. */
    private static final int[] MADE_BY_PASTING = {Op.Branch, Op.Store, Op.CopyObject, Op.Undef, Op.NoLine};

    /** Rules that match nothing else never need a body opened, which spares a search of each. */
    private static final List<Class<?>> LANDMARKS =
            List.of(Routine.class, CallSite.class, OpFunctionParameter.class, Return.class, OpUnreachable.class);

    private final SpirvModule module;
    private final EditListener listener;
    final Findings findings;
    private final @Nullable MutableMap<OpFunction, Size> sizes;
    private byte[] verdicts = new byte[512];
    private final boolean wantsOnlyLandmarks;
    private boolean wantsOpenBodies;

    Announcer(SpirvModule module, EditListener listener) {
        this.module = module;
        this.listener = listener;
        wantsOnlyLandmarks = listener.wantsOnly(Instruction.class, LANDMARKS);
        findings = new Findings(module, listener);
        sizes = listener.wants(Size.class) ? UnifiedMap.newMap() : null;
    }

    void announceModule() {
        module.watchUses(this::useCountChanged);
        for (Section section : Section.values()) {
            for (Instruction instruction : module.section(section)) {
                added(instruction);
                if (instruction instanceof OpFunction function) {
                    announceFunction(function);
                }
            }
        }
    }

    void announceFunction(OpFunction function) {
        if (sizes != null) {
            listener.added(sizes.getIfAbsentPut(function, new Size(function, function::size)));
        }
        if (function.body().isOpen()) {
            function.body().each(this::addedToOpenBody);
        } else {
            objectsOf(function.body()).each(this::added);
        }
    }

    private void addedToOpenBody(Instruction instruction) {
        if (isFact(instruction)) {
            wantsOpenBodies = wantsOpenBodies || !Body.isLandmark(instruction.opcode());
            listener.added(instruction);
        }
    }

    /** The body's objects, after opening it if rules want more of it than its landmarks. */
    private ListIterable<Instruction> objectsOf(Body body) {
        if (wantsOnlyLandmarks) {
            return body.objects();
        }
        int[] words = body.words();
        int end = body.to();
        for (int at = body.from(); at < end; at += Words.count(words[at])) {
            int opcode = Words.opcode(words[at]);
            if (wants(opcode) && !Body.isLandmark(opcode)) {
                wantsOpenBodies = true;
                body.open();
                break;
            }
        }
        return body.objects();
    }

    /** Tells of a body whose pasted calls have become code. Only {@code kept} were there before. */
    void expanded(OpFunction function, ListIterable<Instruction> kept, boolean gainedLandmarks) {
        if (gainedLandmarks
                || wantsOpenBodies
                || IntArrayList.newListWith(MADE_BY_PASTING).anySatisfy(this::wants)) {
            int met = 0;
            for (Instruction instruction : objectsOf(function.body())) {
                if (met < kept.size() && kept.get(met) == instruction) {
                    met++;
                    changed(instruction);
                } else {
                    added(instruction);
                }
            }
        }
        if (!function.entryPoint() && function.returnsEarly()) {
            changed(function); // What kept its returns from merging may have been one of those calls.
        }
        resized(function);
    }

    boolean wantsAnnotations() {
        return wants(Op.Name)
                || wants(Op.Decorate)
                || wants(Op.DecorateId)
                || wants(Op.DecorateString)
                || wants(Op.GroupDecorate);
    }

    private boolean wants(int opcode) {
        if (opcode >= verdicts.length) {
            verdicts = Arrays.copyOf(verdicts, opcode + 1);
        }
        if (verdicts[opcode] == UNASKED) {
            verdicts[opcode] = listener.wants(Words.classOf(opcode)) ? WANTED : UNWANTED;
        }
        return verdicts[opcode] == WANTED;
    }

    private boolean isFact(Instruction instruction) {
        return wants(instruction.opcode()) && !(instruction instanceof OpFunctionCall call && call.pasted());
    }

    void added(Instruction instruction) {
        if (isFact(instruction)) {
            listener.added(instruction);
        }
        resized(instruction.function());
    }

    void changed(Instruction instruction) {
        if (isFact(instruction)) {
            listener.changed(instruction);
        }
    }

    void usersChanged(Instruction value) {
        Uses uses = module.uses();
        int id = value.id();
        for (int slot = id == 0 ? Uses.END : uses.first(id); slot != Uses.END; slot = uses.next(slot)) {
            changed(uses.user(slot));
        }
    }

    private void useCountChanged(int id) {
        Instruction value = module.knownDefinition(id);
        if (value != null) {
            changed(value);
            if (value.function() != null && module.uses().count(id) > 0) {
                usersChanged(value);
            }
        }
    }

    void removed(Instruction instruction) {
        findings.withdraw(instruction);
        if (isFact(instruction)) {
            listener.removed(instruction);
        }
        if (sizes != null && instruction instanceof OpFunction function) {
            listener.removed(Objects.requireNonNull(sizes.remove(function)));
        }
        resized(instruction.function());
    }

    private void resized(@Nullable OpFunction function) {
        Size size = sizes == null || function == null ? null : sizes.get(function);
        if (size != null) {
            listener.changed(size);
        }
    }
}
