package org.shaderules.ir;

import java.util.Collection;

/** Knows which strings a fact's member can equal or take, so that a rule with a mistyped one is refused. */
public interface Spellings {
    /** Empty where any string may do. */
    Collection<String> of(Class<?> fact, String member);
}
