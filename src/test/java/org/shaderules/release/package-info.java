/** Tests of the packaged files, the launcher and the worked examples, as real processes. {@code mvn verify} runs them. */
package org.shaderules.release;
