package org.shaderules.compare.harness;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Base64;

/** What the timed JVM tells the one that started it. Each is a marked line, as the JVM may print lines of its own. */
sealed interface Message extends Serializable {
    String MARK = "shaderules-timing:";

    /** A turn is over. The figures are for one pass. */
    record Turn(double milliseconds, double allocatedBytes) implements Message {}

    record Afterword(Serializable value) implements Message {}

    record Failure(String reason) implements Message {}

    default String toLine() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream objects = new ObjectOutputStream(bytes)) {
            objects.writeObject(this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return MARK + Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    static Message ofLine(String line) throws IOException, ClassNotFoundException {
        byte[] bytes = Base64.getDecoder().decode(line.substring(MARK.length()));
        return (Message) new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
    }
}
