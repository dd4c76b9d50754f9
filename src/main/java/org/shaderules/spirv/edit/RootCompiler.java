package org.shaderules.spirv.edit;

import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.Body;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.Words;

/** Makes the template of a function that is about to be expanded in place. It keeps its own ids and its objects. */
final class RootCompiler extends TemplateCompiler {
    private final ListIterable<Instruction> objects;
    private int nextObject;

    /** The objects that outlive the expansion, and the place of each in the template's code. */
    final MutableList<Instruction> kept = FastList.newList();

    final IntArrayList keptPlaces = new IntArrayList();

    RootCompiler(Edits edits, OpFunction function, IntObjectHashMap<Template> pasted) {
        super(edits, function, pasted);
        objects = function.body().objectsSoFar();
    }

    Template compile() {
        Body body = function.body();
        int variables = endOfVariables(body);
        int end = body.to();
        for (int at = body.from(); at < end; at += Words.count(words[at])) {
            if (at == variables) {
                template.steps.add(new Step.Variables(code.size()));
            }
            at = at < variables ? at : copyPlainRun(at, end);
            int opcode = Words.opcode(words[at]);
            if (opcode == Op.Label) {
                beginBlock(at);
            } else if (opcode == Op.ExtInst) {
                debug.extended(at);
            }
            take(at, opcode);
        }
        return finish();
    }

    /** Copies at once the instructions that need no more than that, and gives the place after them. */
    private int copyPlainRun(int from, int end) {
        int stop = nextObject < objects.size()
                ? Math.min(end, objects.get(nextObject).offset())
                : end;
        int at = from;
        while (at < stop && isPlain(Words.opcode(words[at]))) {
            at += Words.count(words[at]);
        }
        code.words.add(words, from, at - from);
        return at;
    }

    private int endOfVariables(Body body) {
        int end = 0;
        for (int at = body.from(); at < body.to(); at += Words.count(words[at])) {
            int opcode = Words.opcode(words[at]);
            if (opcode == Op.Variable || opcode == Op.UntypedVariableKHR || (opcode == Op.Label && end == 0)) {
                end = at + Words.count(words[at]);
            } else if (end != 0 && opcode != Op.Line && opcode != Op.NoLine && opcode != Op.ExtInst) {
                break;
            }
        }
        return end;
    }

    @Override
    int reference(int id) {
        if (id <= 0) {
            throw new Fault(function.origin(), "%" + Integer.toUnsignedString(id) + " is not defined");
        }
        return id;
    }

    @Override
    int copy(int at) {
        int copy = code.words.add(words, at, Words.count(words[at]));
        while (nextObject < objects.size() && objects.get(nextObject).offset() <= at) {
            Instruction object = objects.get(nextObject++);
            if (object.offset() == at) {
                kept.add(object);
                keptPlaces.add(copy);
            }
        }
        return copy;
    }

    @Override
    int copyPhi(int at) {
        int copy = copy(at);
        for (int position = OpPhi.parentPosition(0); position < Words.count(words[at]); position += 2) {
            code.reserve(copy + position);
            code.fill(copy + position, reference(words[at + position]));
        }
        return copy;
    }
}
