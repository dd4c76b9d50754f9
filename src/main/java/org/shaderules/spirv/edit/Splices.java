package org.shaderules.spirv.edit;

import java.util.Arrays;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpFunctionCall;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.WordBuffer;
import org.shaderules.spirv.Words;

/**
 * The calls that have been replaced by a body but not yet written out. Putting that off until no rule can fire makes a
 * splice cost the same however large the callee has grown, and spares the callees that are then erased.
 */
final class Splices {
    /** More than any real instruction averages, so that a few very long ones count against the limit too. */
    private static final int WORDS_PER_INSTRUCTION = 8;

    private final Edits edits;
    private final SpirvModule module;
    private final Repairs repairs;
    private final IntObjectHashMap<Template> byCall = new IntObjectHashMap<>();
    private final IntObjectHashMap<Template> byCallee = new IntObjectHashMap<>();
    private final IntHashSet callers = new IntHashSet();
    /** Calls in erased functions whose copies are still to come. They stay facts, so that their callees stay. */
    private final MutableList<Instruction> lingeringCalls = FastList.newList(0);

    private final IntHashSet lingeringCallees = new IntHashSet();
    /** The subjects of edits that must wait for the copies. Their rules then hear of them, and ask again. */
    private final MutableList<Instruction> postponed = FastList.newList(0);

    private int[] references = {};
    private boolean passesNegative;

    Splices(Edits edits, Repairs repairs) {
        this.edits = edits;
        this.module = edits.module;
        this.repairs = repairs;
    }

    /** See {@link SpirvEditor#spliceBody}. */
    void splice(OpFunctionCall call) {
        OpFunction caller = call.caller();
        if (byCallee.containsKey(caller.id())) {
            // The caller has just been pasted itself, and its copies hold this call as a call.
            postponed.with(call).with(call.callee());
            return;
        }
        OpFunction callee = call.callee();
        Template template = templateOf(callee, call);
        if (call.wordCount() != OpFunctionCall.FIRST_ARGUMENT + template.parameters) {
            throw new Fault(call.origin(), callee.name() + " takes " + template.parameters + " arguments");
        }
        if (template.exitSlot != Template.NO_SLOT && call.inLoopHeader()) {
            throw new Fault(call.origin(), "blocks cannot be pasted into a loop's header; use splitLoopHeader first");
        }
        if (template.resultSlot == Template.NO_SLOT) {
            edits.eraseAnnotations(call.id());
        }
        for (int position = OpFunctionCall.FIRST_ARGUMENT; position < call.wordCount(); position++) {
            passesNegative |= NegativeIndexes.isNegative(module.knownDefinition(call.word(position)));
        }
        boolean startsToAbort = callee.aborts() && !caller.aborts();
        edits.announcer.removed(call);
        caller.body().countAsPasted(call);
        byCall.put(call.id(), template);
        callers.add(caller.id());
        if (startsToAbort) {
            edits.announcer.changed(caller);
        }
    }

    private Template templateOf(OpFunction callee, OpFunctionCall call) {
        repairs.finish(callee);
        Template template = byCallee.get(callee.id());
        if (template == null || template.version != callee.body().version()) {
            if (!callee.hasBody() || callee.returnsEarly()) {
                throw new Fault(call.origin(), callee.name() + " needs a body with one exit before it can be pasted");
            }
            if (references.length < module.bound()) {
                references = Arrays.copyOf(references, module.bound() + module.bound() / 4);
            }
            template = new CalleeCompiler(edits, callee, byCall, references).compile();
            byCallee.put(callee.id(), template);
        }
        return template;
    }

    /** Whether the call, whose function is being erased, must stay a fact until {@link #expandAll}. */
    boolean lingers(OpFunctionCall call) {
        if (call.pasted() || !byCallee.containsKey(call.caller().id())) {
            return false;
        }
        lingeringCallees.add(call.word(OpFunctionCall.CALLEE));
        return lingeringCalls.add(call);
    }

    /** Whether something that seems unused must stay for now, because the copies still to come may use it. */
    boolean postponesErasing(Instruction unused) {
        boolean mayBeUsed = unused instanceof OpFunction
                ? lingeringCallees.contains(unused.id())
                : callers.notEmpty() && unused.function() == null && unused.id() != 0;
        return mayBeUsed && postponed.add(unused);
    }

    void expandAll() {
        if (callers.isEmpty()) {
            return;
        }
        // A function's annotations are looked up as it is compiled, which would turn the waiting words into objects.
        MutableList<RootCompiler> roots = FastList.newList();
        for (OpFunction function : module.functions()) {
            if (callers.contains(function.id())) {
                roots.add(new RootCompiler(edits, function, byCall));
                admit(roots.getLast().compile(), function);
            }
        }
        WordBuffer names = new WordBuffer((int) roots.sumOfLong(root -> root.template.nameWords));
        WordBuffer decorations = new WordBuffer((int) roots.sumOfLong(root -> root.template.decorationWords));
        boolean usesWereCounted = module.usesIfBuilt() != null;
        roots.each(root -> expand(root, names, decorations));
        annotate(Section.NAMES, names);
        annotate(Section.DECORATIONS, decorations);
        roots.each(this::announce);
        if (passesNegative && roots.anySatisfy(root -> NegativeIndexes.anyIn(root.function.body(), module))) {
            NegativeIndexes.makeUnsigned(edits);
        }
        lingeringCalls.each(edits.announcer::removed);
        lingeringCalls.clear();
        callers.clear();
        byCall.clear();
        byCallee.clear();
        if (usesWereCounted) {
            // They are counted afresh now, which tells nobody.
            module.section(Section.DECLARATIONS).forEach(edits.announcer::changed);
        }
        postponed.each(edits.announcer::changed);
        postponed.clear();
        lingeringCallees.clear();
    }

    /** Refuses, before any of it is written, more code than the limit allows. */
    private void admit(Template root, OpFunction function) {
        long words = root.codeWords + root.variableWords + root.nameWords + root.decorationWords - root.code.size();
        module.grow(
                Math.max(function.size() - (long) function.body().ownSize(), words / WORDS_PER_INSTRUCTION), function);
    }

    private void expand(RootCompiler root, WordBuffer names, WordBuffer decorations) {
        Expansion expansion = new Expansion(edits, root.template, root.keptPlaces, names, decorations);
        WordBuffer words = expansion.run();
        root.function.body().replaceWords(words, root.kept.clone(), expansion.rootOffsets());
    }

    private void annotate(Section section, WordBuffer annotations) {
        if (edits.announcer.wantsAnnotations()) {
            int[] words = annotations.array();
            for (int at = 0; at < annotations.size(); at += Words.count(words[at])) {
                edits.declare(section, Instruction.of(module, words, at));
            }
        } else {
            module.annotations().append(section, annotations);
        }
    }

    private void announce(RootCompiler root) {
        edits.announcer.expanded(root.function, root.kept, root.template.hasLandmarks);
        if (root.template.separatesImages) {
            repairs.request(root.function.body().entry());
            repairs.finish(root.function);
        }
    }
}
