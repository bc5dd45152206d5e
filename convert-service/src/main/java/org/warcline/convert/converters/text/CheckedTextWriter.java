package org.warcline.convert.converters.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import org.warcline.warc.bytes.Sink;

/** Writes text as UTF-8, and refuses what is mostly not text: the mark of a wrong charset or a font without a map. */
public final class CheckedTextWriter extends Writer {
    /** How much of the text is kept, to tell its language by. */
    public static final int START = 16 << 10;

    private final Writer utf8;
    private final StringBuilder start = new StringBuilder();
    private long characters;
    private long unreadable;

    public CheckedTextWriter(Sink out) {
        this.utf8 = new OutputStreamWriter(
                new OutputStream() {
                    @Override
                    public void write(int single) throws IOException {
                        out.write(new byte[] {(byte) single});
                    }

                    @Override
                    public void write(byte[] bytes, int offset, int length) throws IOException {
                        out.write(bytes, offset, length);
                    }
                },
                UTF_8);
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        for (int i = offset; i < offset + length; i++) {
            boolean blank = text[i] <= ' ';
            characters += blank ? 0 : 1;
            unreadable += text[i] == '\ufffd' ? 1 : 0;
            if (start.length() < START && characters > 0) {
                start.append(text[i]);
            }
        }
        utf8.write(text, offset, length);
    }

    /** From its first character that is not blank. */
    public String start() {
        return start.toString();
    }

    public void finish() throws IOException {
        utf8.close();
        if (unreadable * 4 > characters) {
            throw new IOException("%s of its %s characters cannot be decoded".formatted(unreadable, characters));
        }
    }

    /** Parsers flush after every paragraph, which would make a frame of each. */
    @Override
    public void flush() {}

    @Override
    public void close() {}
}
