package org.shaderules.spirv;

import java.util.Arrays;
import java.util.function.Consumer;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;

/** The names and decorations of each id. */
public final class Annotations {
    private static final Instruction[] NONE = {};
    private static final int TARGET = 1;
    private static final int VOLATILE = 21;
    private static final int COHERENT = 23;
    private static final int FIRST_GROUP_TARGET = 2;

    private final SpirvModule module;
    private Instruction[][] byTarget = new Instruction[0][];
    private WordBuffer appendedNames = new WordBuffer(0);
    private WordBuffer appendedDecorations = new WordBuffer(0);

    private boolean anyVolatile;
    private boolean anyVolatileMember;
    private boolean anyCoherent;
    private boolean anyCoherentMember;

    Annotations(SpirvModule module) {
        this.module = module;
    }

    /** The instructions that name or decorate the id, members aside. The array is not to be changed. */
    public Instruction[] of(int id) {
        readAppended();
        Instruction[] found = id >= 0 && id < byTarget.length ? byTarget[id] : null;
        return found == null ? NONE : found;
    }

    public @Nullable String name(int id) {
        for (Instruction annotation : of(id)) {
            if (annotation instanceof OpName named) {
                return named.name();
            }
        }
        return null;
    }

    /** Each OpDecorate that gives the id this decoration, directly or through a group. */
    public ListIterable<OpDecorate> decorations(int id, String decoration) {
        MutableList<OpDecorate> found = FastList.newList(0);
        for (Instruction annotation : of(id)) {
            for (Instruction each : annotation instanceof OpGroupDecorate
                    ? of(annotation.word(TARGET))
                    : new Instruction[] {annotation}) {
                if (each instanceof OpDecorate decorate && decorate.decoration().equals(decoration)) {
                    found.add(decorate);
                }
            }
        }
        return found;
    }

    public boolean decorated(int id) {
        for (Instruction annotation : of(id)) {
            if (!(annotation instanceof OpName)) {
                return true;
            }
        }
        return false;
    }

    /** Adds to {@code buffer} an instruction that annotates {@code target} as {@code annotation} does its own, and gives the place of the target. */
    public static int copyFor(int target, Instruction annotation, WordBuffer buffer) {
        if (annotation instanceof OpGroupDecorate) {
            return buffer.instruction(Op.GroupDecorate, annotation.word(TARGET), target) + FIRST_GROUP_TARGET;
        }
        int at = annotation.copyTo(buffer) + TARGET;
        buffer.array()[at] = target;
        return at;
    }

    /** Instructions that follow those of NAMES or DECORATIONS. They stay words until somebody asks about one. */
    public WordBuffer appended(Section section) {
        return section == Section.NAMES ? appendedNames : appendedDecorations;
    }

    /** Takes over a buffer of instructions for the end of NAMES or DECORATIONS. */
    public void append(Section section, WordBuffer added) {
        WordBuffer waiting = appended(section);
        added.add(waiting.array(), 0, waiting.size());
        if (section == Section.NAMES) {
            appendedNames = added;
        } else {
            appendedDecorations = added;
        }
    }

    void readAppended() {
        if (appendedNames.size() + appendedDecorations.size() > 0) {
            load(Section.NAMES, appendedNames);
            load(Section.DECORATIONS, appendedDecorations);
            appendedNames = new WordBuffer(0);
            appendedDecorations = new WordBuffer(0);
        }
    }

    private void load(Section section, WordBuffer buffer) {
        int[] words = buffer.array();
        for (int at = 0; at < buffer.size(); at += Words.count(words[at])) {
            module.load(section, Instruction.of(module, words, at));
        }
    }

    /** Takes the id's annotations out of the module, and hands over each instruction that goes. */
    public void removeAll(int id, Consumer<Instruction> removed) {
        for (Instruction annotation : of(id)) {
            if (annotation instanceof OpGroupDecorate group) {
                dropTarget(group, id);
            } else {
                module.remove(annotation);
                removed.accept(annotation);
            }
        }
    }

    private void dropTarget(OpGroupDecorate group, int id) {
        int kept = FIRST_GROUP_TARGET;
        for (int position = FIRST_GROUP_TARGET; position < group.wordCount(); position++) {
            if (group.word(position) != id) {
                group.setWord(kept++, group.word(position));
            }
        }
        group.truncate(kept);
        forget(group, id);
    }

    /** Whether anything was ever decorated Volatile. If not, no access needs tracing to its variable. */
    boolean anyVolatile() {
        return anyVolatile || anyVolatileMember;
    }

    boolean anyVolatileMember() {
        return anyVolatileMember;
    }

    boolean anyCoherent() {
        return anyCoherent;
    }

    boolean anyCoherentMember() {
        return anyCoherentMember;
    }

    void index(Instruction annotation) {
        if (annotation instanceof OpDecorate) {
            anyVolatile |= annotation.word(TARGET + 1) == VOLATILE;
            anyCoherent |= annotation.word(TARGET + 1) == COHERENT;
        } else if (annotation instanceof OpMemberDecorate) {
            anyVolatileMember |= annotation.word(TARGET + 2) == VOLATILE;
            anyCoherentMember |= annotation.word(TARGET + 2) == COHERENT;
        } else if (annotation instanceof OpGroupMemberDecorate) {
            anyVolatileMember |= anyVolatile;
            anyCoherentMember |= anyCoherent;
        }
        for (int position = firstTarget(annotation); position < endOfTargets(annotation); position++) {
            int target = annotation.word(position);
            if (target <= 0 || target >= module.bound()) {
                throw new Fault(
                        module.origin(annotation.offset(), annotation.op()),
                        "%" + Integer.toUnsignedString(target) + " is outside the module's id bound");
            }
            if (target >= byTarget.length) {
                byTarget = Arrays.copyOf(byTarget, Math.max(module.bound(), 2 * byTarget.length));
            }
            Instruction[] before = byTarget[target] == null ? NONE : byTarget[target];
            Instruction[] after = new Instruction[before.length + 1];
            System.arraycopy(before, 0, after, 0, before.length);
            after[before.length] = annotation;
            byTarget[target] = after;
        }
    }

    void forget(Instruction annotation) {
        for (int position = firstTarget(annotation); position < endOfTargets(annotation); position++) {
            forget(annotation, annotation.word(position));
        }
    }

    private void forget(Instruction annotation, int target) {
        Instruction[] before = byTarget[target];
        byTarget[target] = before.length == 1
                ? NONE
                : FastList.newListWith(before).reject(annotation::equals).toArray(NONE);
    }

    private static int firstTarget(Instruction annotation) {
        return annotation instanceof OpGroupDecorate ? FIRST_GROUP_TARGET : TARGET;
    }

    private static int endOfTargets(Instruction annotation) {
        return switch (annotation.opcode()) {
            case Op.Name, Op.Decorate, Op.DecorateId, Op.DecorateString -> TARGET + 1;
            case Op.GroupDecorate -> annotation.wordCount();
            default -> TARGET;
        };
    }
}
