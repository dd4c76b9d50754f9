package org.shaderules.source;

import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/** Keeps what nodes remember of their surroundings right as they enter and leave a shader. */
final class Upkeep {
    private Upkeep() {}

    /** The node's parent has entered already. */
    static void enter(SourceNode node, Shader shader) {
        SourceNode parent = node.parent;
        node.shader = shader;
        node.function = parent instanceof Function function ? function : parent == null ? null : parent.function;
        node.flags |= SourceNode.ATTACHED;
        count(node, shader, 1);
        if (node.function != null && node instanceof Declaration local) {
            node.function.noteLocal(local);
        }
        if (node instanceof Binary binary) {
            binary.top = null;
        } else if (node instanceof Variable variable && variable.ordinal == 0) {
            variable.ordinal = node.function == null ? ++shader.globals : ++node.function.variables;
        } else if (node instanceof Call call && node.function != null && node.function.calls != null) {
            node.function.calls.add(call);
        } else if (node instanceof Function function) {
            function.calls = new FastList<>(0);
        } else if (node instanceof Prototype prototype) {
            prototype.named().shader = shader;
        } else if (parent instanceof Verbatim && used(node) instanceof Parameter parameter) {
            parameter.requalified = true;
        }
    }

    static void leave(SourceNode node) {
        node.flags &= ~SourceNode.ATTACHED;
        count(node, node.shader(), -1);
        if (node instanceof Binary binary) {
            binary.top = null;
            binary.answers = null;
        } else if (node instanceof Call && node.function != null) {
            node.function.calls = null;
        }
    }

    private static void count(SourceNode node, Shader shader, int change) {
        Declaration used = used(node);
        if (used != null) {
            used.uses += change;
        }
        if (node.function != null) {
            node.function.size += node instanceof Expression || node instanceof Statement ? change : 0;
            node.function.returns += node instanceof Return ? change : 0;
        } else if (node instanceof Function function && function.entryPoint()) {
            if (change > 0) {
                shader.entryPoints.add(function);
            } else {
                shader.entryPoints.remove(function);
            }
        }
    }

    /** The declaration that a node is a use of. Tests of classes are much quicker than one of an interface. */
    static @Nullable Declaration used(SourceNode node) {
        if (node instanceof Reference reference) {
            return reference.named();
        }
        if (node instanceof Member member) {
            return member.named();
        }
        if (node instanceof TypeName name) {
            return name.named();
        }
        return node instanceof Call call ? call.callee() : null;
    }
}
