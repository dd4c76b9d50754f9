package org.shaderules.source.edit;

import java.util.List;
import org.shaderules.source.Expression;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;

/**
 * What a builder gives: a plan for a node, which becomes one when a verb places it. Until then the nodes that it is made from
 * stay where they are, so a replacement can be built around the very node that it replaces.
 */
interface Sketch {
    /** Makes the node from its parts, each now detached. */
    @FunctionalInterface
    interface Recipe {
        SourceNode make(Placement.Site site, List<Object> parts);
    }

    List<Object> parts();

    Recipe recipe();

    /** A planned expression. */
    final class OfExpression extends Expression implements Sketch {
        private final List<Object> parts;
        private final Recipe recipe;

        OfExpression(List<Object> parts, Recipe recipe) {
            this.parts = parts;
            this.recipe = recipe;
        }

        @Override
        public List<Object> parts() {
            return parts;
        }

        @Override
        public Recipe recipe() {
            return recipe;
        }

        @Override
        protected SourceNode blank() {
            return new OfExpression(parts, recipe);
        }
    }

    /** A planned statement. */
    final class OfStatement extends Statement implements Sketch {
        private final List<Object> parts;
        private final Recipe recipe;

        OfStatement(List<Object> parts, Recipe recipe) {
            this.parts = parts;
            this.recipe = recipe;
        }

        @Override
        public List<Object> parts() {
            return parts;
        }

        @Override
        public Recipe recipe() {
            return recipe;
        }

        @Override
        protected SourceNode blank() {
            return new OfStatement(parts, recipe);
        }
    }
}
