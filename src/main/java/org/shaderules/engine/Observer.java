package org.shaderules.engine;

import org.shaderules.engine.sets.Item;
import org.shaderules.ir.Editor;
import org.shaderules.ir.Origin;

/** Follows one run firing by firing, and may end it early. */
public interface Observer {
    /** Asked before each firing of an editing rule. At the first no, the run ends with the shader as it stands. */
    boolean allowsEdit();

    /**
     * Told after each firing.
     *
     * @param place what it fired on
     * @param editor call its {@code settle} before looking at the shader
     */
    void fired(Item rule, Origin place, Editor editor);
}
