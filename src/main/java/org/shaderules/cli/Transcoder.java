package org.shaderules.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;

/** Hands UTF-8 text to a terminal in its own encoding, such as a Windows code page. Each write is of whole characters. */
final class Transcoder extends FilterOutputStream {
    private final Charset encoding;

    private Transcoder(OutputStream terminal, Charset encoding) {
        super(terminal);
        this.encoding = encoding;
    }

    /** ASCII is what Java reports when no locale is set, which says nothing of the terminal. */
    static OutputStream to(OutputStream terminal, Charset encoding) {
        return encoding.equals(UTF_8) || encoding.equals(US_ASCII) ? terminal : new Transcoder(terminal, encoding);
    }

    @Override
    public void write(byte[] text, int offset, int length) throws IOException {
        out.write(new String(text, offset, length, UTF_8).getBytes(encoding));
    }
}
