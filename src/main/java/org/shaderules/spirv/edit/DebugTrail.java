package org.shaderules.spirv.edit;

import java.util.Objects;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.DebugInfo;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpFunctionCall;
import org.shaderules.spirv.OpFunctionParameter;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Words;

/** Follows the line and the scope in force while a template is compiled, and brings them back after each paste. */
final class DebugTrail {
    private static final IntList NO_ARGUMENTS = new IntArrayList(0);
    private static final int SCOPE_WORDS = 7;
    private static final int LINE_OF_OP_LINE = 2;
    private static final int LINE_OF_DEBUG_LINE = 6;
    private static final int LINE_OF_LEXICAL_BLOCK = 6;
    private static final int LINE_OF_FUNCTION = 8;

    private final TemplateCompiler compiler;
    private final int[] words;
    private final Template template;

    // The places of the OpLine and the DebugLine in force, or 0.
    private int line;
    private int debugLine;

    private Step.@Nullable DebugScope scope;
    /** The best guess for a call that stands in no scope. */
    private Step.@Nullable DebugScope latestScope;

    DebugTrail(TemplateCompiler compiler) {
        this.compiler = compiler;
        words = compiler.words;
        template = compiler.template;
    }

    void beginBlock() {
        line = 0;
        debugLine = 0;
        scope = null;
    }

    /** Takes note of an OpLine or OpNoLine. */
    void line(int at) {
        template.hasLines = true;
        line = Words.opcode(words[at]) == Op.Line ? at : 0;
    }

    /** Takes note of an OpExtInst, and tells whether it is debug information. */
    boolean extended(int at) {
        int set = words[at + OpExtInst.SET];
        if (DebugInfo.of(compiler.module, set) == DebugInfo.NONE || Words.count(words[at]) < leastWords(at)) {
            return false;
        }
        template.debugSet = set;
        template.debugType = words[at + 1];
        switch (words[at + OpExtInst.NUMBER]) {
            case DebugInfo.LINE -> debugLine = at;
            case DebugInfo.NO_LINE -> debugLine = 0;
            case DebugInfo.NO_SCOPE -> scope = null;
            case DebugInfo.SCOPE -> {
                int first = at + OpExtInst.FIRST_ARGUMENT;
                int inlinedAt = Words.count(words[at]) < SCOPE_WORDS ? 0 : words[first + 1];
                scope = new Step.DebugScope(words[at + 1], set, words[first], inlinedAt);
                latestScope = scope;
            }
            default -> {}
        }
        return true;
    }

    private int leastWords(int at) {
        return switch (words[at + OpExtInst.NUMBER]) {
            case DebugInfo.SCOPE -> OpExtInst.FIRST_ARGUMENT + 1;
            case DebugInfo.LINE, DebugInfo.DECLARE -> OpExtInst.FIRST_ARGUMENT + 2;
            default -> 0;
        };
    }

    /** The step for the call at {@code at}. */
    Step.Paste paste(int at, Template callee, int[] arguments, int result, int entry, int exit) {
        boolean described = callee.debugSet != 0;
        Step.Site site = described && latestScope != null ? new Step.Site(latestScope, lineIn(latestScope)) : null;
        IntList derived = described ? derivedArguments(at, arguments) : NO_ARGUMENTS;
        return new Step.Paste(
                template.code.size(), callee, IntArrayList.newListWith(arguments), result, entry, exit, site, derived);
    }

    private IntList derivedArguments(int at, int[] arguments) {
        IntArrayList derived = new IntArrayList(0);
        for (int index = 0; index < arguments.length; index++) {
            int id = words[at + OpFunctionCall.FIRST_ARGUMENT + index];
            Instruction argument = compiler.module.definition(id, compiler.function);
            if (!(argument instanceof OpVariable || argument instanceof OpFunctionParameter)) {
                derived.add(arguments[index]);
            }
        }
        return derived;
    }

    private int lineIn(Step.DebugScope around) {
        if (debugLine != 0) {
            return words[debugLine + LINE_OF_DEBUG_LINE];
        }
        if (line == 0 && compiler.module.knownDefinition(around.scope()) instanceof OpExtInst declared) {
            int position = declared.number() == DebugInfo.FUNCTION ? LINE_OF_FUNCTION : LINE_OF_LEXICAL_BLOCK;
            boolean hasLine = declared.number() == DebugInfo.FUNCTION || declared.number() == DebugInfo.LEXICAL_BLOCK;
            if (hasLine && position < declared.wordCount()) {
                return declared.word(position);
            }
        }
        int number = line == 0 ? 0 : words[line + LINE_OF_OP_LINE];
        boolean asId = DebugInfo.of(compiler.module, around.set()) == DebugInfo.SHADER;
        return asId ? compiler.edits.declarations.uint(number) : number;
    }

    void restateScope() {
        template.steps.add(new Step.Scope(template.code.size(), Objects.requireNonNull(scope)));
        template.codeWords += SCOPE_WORDS;
    }

    /** The callee's own lines, or the end of a block, have ended those of the caller. */
    void resumeAfter(Template callee) {
        boolean newBlock = callee.exitSlot != Template.NO_SLOT;
        boolean described = callee.debugSet != 0;
        Fragment code = template.code;
        if (scope != null && (described || newBlock)) {
            restateScope();
        } else if (described) {
            code.instruction(Op.ExtInst, callee.debugType, compiler.newSlot(), callee.debugSet, DebugInfo.NO_SCOPE);
        }
        if (debugLine != 0 && (described || newBlock)) {
            code.put(code.words.add(words, debugLine, Words.count(words[debugLine])) + 2, compiler.newSlot());
        } else if (described && DebugInfo.of(compiler.module, callee.debugSet) == DebugInfo.SHADER) {
            code.instruction(Op.ExtInst, callee.debugType, compiler.newSlot(), callee.debugSet, DebugInfo.NO_LINE);
        }
        if (line != 0 && (callee.hasLines || newBlock)) {
            code.words.add(words, line, Words.count(words[line]));
        } else if (callee.hasLines) {
            code.instruction(Op.NoLine);
        }
    }
}
