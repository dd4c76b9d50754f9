package org.shaderules.engine;

import org.shaderules.engine.sets.Item;
import org.shaderules.engine.sets.RuleFault;
import org.shaderules.ir.Editor;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Origin;

/** Verifies after every edit, to name the firing that broke a shader. Too slow for any run but the repeat of a failure. */
final class Culprit implements Observer {
    private int edits;

    @Override
    public boolean allowsEdit() {
        return true;
    }

    @Override
    public void fired(Item rule, Origin place, Editor editor) {
        edits += rule.stratum().edits() ? 1 : 0;
        try {
            editor.settle();
            editor.verify();
        } catch (Fault fault) {
            throw new RuleFault(
                    Failures.isKnown(place) ? place : fault.origin(),
                    rule.described() + " broke the shader in edit " + edits + ": " + fault.getMessage());
        }
    }
}
