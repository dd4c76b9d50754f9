package org.shaderules.spirv.edit;

import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.shaderules.spirv.Annotations;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpGroupDecorate;
import org.shaderules.spirv.OpName;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.Value;
import org.shaderules.spirv.WordBuffer;
import org.shaderules.spirv.Words;
import org.shaderules.spirv.grammar.Category;
import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.Operand;

/** The verbs for names, decorations and what else stands outside functions. */
final class Globals {
    private final Edits edits;

    Globals(Edits edits) {
        this.edits = edits;
    }

    /** See {@link SpirvEditor#rename}. */
    void rename(Instruction named, String name) {
        FastList.newListWith(edits.module.annotations().of(named.id()))
                .selectInstancesOf(OpName.class)
                .each(edits::erase);
        new Site(edits, null).op("OpName", named, name);
        edits.announcer.changed(named);
    }

    /** See {@link SpirvEditor#decorate}. */
    void decorate(Instruction target, String decoration, Object... operands) {
        Site site = new Site(edits, null);
        List<Operand> parameters =
                Encoder.enumerant(site, Grammar.kind("Decoration"), decoration).operands();
        Category first = parameters.isEmpty()
                ? Category.INTEGER
                : parameters.get(0).kind().category();
        undecorate(target, decoration);
        site.op(
                first == Category.ID
                        ? "OpDecorateId"
                        : first == Category.STRING && !decoration.equals("LinkageAttributes")
                                ? "OpDecorateString"
                                : "OpDecorate",
                target,
                decoration,
                operands);
    }

    /** See {@link SpirvEditor#undecorate}. */
    void undecorate(Instruction target, String decoration) {
        int number = Encoder.enumerant(new Site(edits, null), Grammar.kind("Decoration"), decoration)
                .number();
        for (Instruction annotation : edits.module.annotations().of(target.id())) {
            if (annotation instanceof OpGroupDecorate && target.hasDecoration(decoration)) {
                ungroup(target);
                break;
            }
        }
        for (Instruction annotation : edits.module.annotations().of(target.id())) {
            if (!(annotation instanceof OpName || annotation instanceof OpGroupDecorate)
                    && annotation.word(2) == number) {
                edits.erase(annotation);
            }
        }
        edits.announcer.changed(target);
    }

    /** Gives the target its own copies of its groups' decorations, so that changing them leaves the others alone. */
    private void ungroup(Instruction target) {
        Annotations annotations = edits.module.annotations();
        WordBuffer copies = new WordBuffer(16);
        for (Instruction annotation : annotations.of(target.id())) {
            boolean group = annotation instanceof OpGroupDecorate;
            for (Instruction each : group ? annotations.of(annotation.word(1)) : new Instruction[] {annotation}) {
                if (!group || !(each instanceof OpName)) {
                    Annotations.copyFor(target.id(), each, copies);
                }
            }
        }
        edits.eraseAnnotations(target.id());
        for (int at = 0; at < copies.size(); at += Words.count(copies.array()[at])) {
            Instruction copy = Instruction.of(edits.module, copies.array(), at);
            edits.declare(Section.of(copy.opcode()), copy);
        }
    }

    /** See {@link SpirvEditor#addGlobal}. */
    OpVariable addGlobal(String name, String storageClass, Value type) {
        Instruction variable =
                new Site(edits, null).op("OpVariable", Builders.pointerTo(storageClass, type), storageClass);
        rename(variable, name);
        return (OpVariable) variable;
    }

    /** See {@link SpirvEditor#addCapability}. */
    void addCapability(String name) {
        Site site = new Site(edits, null);
        site.needs.capability(Encoder.enumerant(site, Grammar.kind("Capability"), name));
    }
}
