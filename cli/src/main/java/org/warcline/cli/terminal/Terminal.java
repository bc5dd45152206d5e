package org.warcline.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.warcline.archive.json.Json;
import org.warcline.warc.record.Octets;

/** Results go to standard output; problems and progress go to standard error. */
public final class Terminal {
    private static final int PIECE = 64 << 10;
    private static final String CLEAR_LINE = "\r\u001b[K";

    /** Whatever read the results has stopped reading. */
    public static final class OutputClosedException extends IOException {
        private static final long serialVersionUID = 1L;
    }

    private final OutputStream out;
    private final PrintStream err;
    private final boolean interactive;
    private String progress = "";

    /** @param interactive whether standard error is a terminal, on which a line can be redrawn */
    public Terminal(OutputStream out, PrintStream err, boolean interactive) {
        this.out = out;
        this.err = err;
        this.interactive = interactive;
    }

    public OutputStream out() {
        return out;
    }

    public PrintStream err() {
        return err;
    }

    public void line(String text) throws IOException {
        progress("");
        report((printable(text) + "\n").getBytes(UTF_8));
    }

    public void json(Object value) throws IOException {
        progress("");
        report(Json.document(value));
    }

    private void report(byte[] bytes) throws IOException {
        try {
            write(bytes);
        } catch (OutputClosedException unread) {
            // The command goes on, because its work and its exit code matter whether or not anyone reads on.
        }
    }

    public void copy(InputStream result) throws IOException {
        progress("");
        for (byte[] piece = result.readNBytes(PIECE); piece.length > 0; piece = result.readNBytes(PIECE)) {
            write(piece);
        }
    }

    private void write(byte[] bytes) throws IOException {
        try {
            out.write(bytes);
        } catch (IOException e) {
            throw String.valueOf(e.getMessage()).contains("Broken pipe") ? new OutputClosedException() : e;
        }
    }

    public synchronized void problem(String text) {
        progress("");
        err.println("warcline: " + printable(text));
    }

    /** Replaces the progress line. An empty text removes it. */
    public synchronized void progress(String text) {
        if (interactive && !text.equals(progress)) {
            progress = text;
            // The cursor goes back, so that a warning from elsewhere overwrites the line and does not trail it.
            err.print(CLEAR_LINE + printable(text) + "\r");
            err.flush();
        }
    }

    /** Names and URLs are other people's text, and must not be able to drive a terminal or begin a line. */
    private static String printable(String text) {
        return Octets.escape(text, c -> c < ' ' || (c >= 0x7f && c < 0xa0));
    }
}
