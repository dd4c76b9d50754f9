package org.shaderules.source.edit;

import java.util.List;
import java.util.Set;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.source.Block;
import org.shaderules.source.Break;
import org.shaderules.source.BreakIf;
import org.shaderules.source.Call;
import org.shaderules.source.Construct;
import org.shaderules.source.Continue;
import org.shaderules.source.Continuing;
import org.shaderules.source.Declaration;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.Feature;
import org.shaderules.source.Function;
import org.shaderules.source.Language;
import org.shaderules.source.Member;
import org.shaderules.source.Named;
import org.shaderules.source.Prototype;
import org.shaderules.source.Return;
import org.shaderules.source.Scalar;
import org.shaderules.source.Scopes;
import org.shaderules.source.Shader;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Struct;
import org.shaderules.source.TypeName;
import org.shaderules.source.Write;

/** Checks the code that edits reached for broken scope, structure and types. The rest is trusted until a rule fails. */
final class Verifier {

    private final Language language;
    private final boolean wgsl;
    private final TypeCheck types;
    private final MutableSet<Declaration> declared = new UnifiedSet<>();
    private final MutableList<Declaration> open = new FastList<>();

    private Verifier(Shader shader, Set<Expression> retyped) {
        types = new TypeCheck(shader, retyped);

        language = shader.language();
        wgsl = shader.wgsl();
    }

    static void verify(Shader shader, Set<Expression> retyped) {
        if (!shader.touched()) {
            return;
        }
        Verifier verifier = new Verifier(shader, retyped);
        for (SourceNode line = shader.firstChild(); line != null; line = line.nextSibling()) {
            verifier.declared.addAll(
                    line instanceof Function || line instanceof Prototype ? Scopes.declaredBy(line) : List.of());
            verifier.check(line);
            verifier.declared.addAll(Scopes.declaredBy(line));
            TypeName result = line.child(TypeName.class);
            Struct defined = result == null ? null : result.definition();
            if (defined != null) {
                verifier.declared.add(defined);
            }
        }
    }

    /** Checks the structure and types of code as it was read. */
    static void examine(Shader shader) {
        Verifier verifier = new Verifier(shader, Set.of());
        for (SourceNode node = shader; node != null; node = node.following(shader)) {
            verifier.checkStructure(node);
            verifier.types.check(node);
        }
    }

    private static Fault fault(SourceNode node, String message) {
        return new Fault(node.origin(), message);
    }

    private void check(SourceNode line) {
        boolean edited = line.touched() || line.firstToken() == SourceNode.NONE;
        for (SourceNode node = line; node != null; node = node.following(line)) {
            Named use = node.asNamed();
            if (use != null && use.named() != node && !(node instanceof Prototype)) {
                checkUse(node, use.named(), edited);
            }
            if (node instanceof Construct made
                    && made.type() instanceof Struct struct
                    && (edited || struct.touched())) {
                types.checkFields(made, struct);
            }
            if (!edited) {
                continue;
            }
            checkStructure(node);
            if (node.touched() || node.firstToken() == SourceNode.NONE) {
                types.check(node);
            }
            if (node instanceof Declaration local && local.function() != null) {
                declared.add(local);
                open.add(local);
            }
            if (node.firstChild() == null) {
                close(node, line);
            }
        }
    }

    /** Ends the scopes that end with a leaf. */
    private void close(SourceNode leaf, SourceNode line) {
        for (SourceNode node = leaf; !open.isEmpty(); node = Workshop.parentOf(node)) {
            while (!open.isEmpty() && Scopes.scopeOf(open.getLast(), wgsl) == node) {
                declared.remove(open.remove(open.size() - 1));
            }
            if (node == line || node.nextSibling() != null) {
                return;
            }
        }
    }

    private void checkUse(SourceNode use, @Nullable Declaration used, boolean edited) {
        if (used == null || used.foreign()) {
            return;
        }
        boolean prototyped =
                used instanceof Function function && !function.prototypes().isEmpty();
        if (!used.attached() && !prototyped) {
            throw fault(use, used.name() + " is still used, but has been erased");
        }
        boolean needsOrder = used.function() != null || (!language.allows(Feature.ANY_ORDER) && use.function() != null);
        if (edited
                && needsOrder
                && !(use instanceof Member)
                && !prototyped
                && !declared.contains(used)
                && !(used instanceof Struct && used.function() == null)) {
            throw fault(use, used.name() + " is used where it is not in scope");
        }
    }

    private void checkStructure(SourceNode node) {
        if (node instanceof Break exit && exit.breakTarget() == null) {
            throw fault(node, "break is outside every loop and switch");
        }
        if (node instanceof Continue && node.loop() == null) {
            throw fault(node, "continue is outside every loop");
        }
        if (node instanceof Call call && call.firstToken() == SourceNode.NONE && call.callee() == call.function()) {
            throw fault(node, call.name() + " may not call itself");
        }
        if (node instanceof Block body
                && node.parent() instanceof Function function
                && function.returnType() != Scalar.VOID
                && (wgsl || function.returnCount() == 0)
                && body.completes()) {
            throw fault(function, function.name() + " can reach its end without returning a value");
        }
        if (!wgsl) {
            return;
        }
        if (node instanceof Return && node.enclosing(Continuing.class) != null) {
            throw fault(node, "return is inside a continuing block");
        }
        if ((node instanceof Continuing || node instanceof BreakIf) && node.nextSibling() != null) {
            throw fault(node, "continuing and break if must end their blocks");
        }
        if (node instanceof Write && !(node.parent() instanceof Evaluate)) {
            throw fault(node, "an assignment is not an expression in WGSL");
        }
    }
}
