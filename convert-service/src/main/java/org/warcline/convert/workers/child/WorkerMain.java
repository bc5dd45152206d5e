package org.warcline.convert.workers.child;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.convert.converters.external.ExternalConverter;
import org.warcline.convert.identify.IdentifiedFormat;
import org.warcline.convert.identify.PayloadBytes;
import org.warcline.convert.identify.PronomIdentifier;
import org.warcline.convert.workers.protocol.ResultSink;
import org.warcline.convert.workers.protocol.WorkerProtocol;
import org.warcline.convert.workers.protocol.WorkerReply;
import org.warcline.convert.workers.protocol.WorkerRequest;
import org.warcline.platform.logging.LoggingSetup;

/** A worker process. All parsing happens here, where a hang or a crash can harm nothing else. */
public final class WorkerMain {
    public static final String PAYLOAD = "payload";

    private final WorkerProtocol wire;
    private final Path folder;
    private final PronomIdentifier pronom;
    private @Nullable PayloadProcessor processor;

    private WorkerMain(WorkerProtocol wire, Path folder, PronomIdentifier pronom) {
        this.wire = wire;
        this.folder = folder;
        this.pronom = pronom;
    }

    /** The arguments are its folder and the two signature files, which may be empty. */
    public static void main(String[] arguments) throws IOException {
        WorkerProtocol wire =
                new WorkerProtocol(new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out));
        // Parsers print and log without end about damaged files. What matters comes back as a failure.
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        LoggingSetup.silence();
        ImageIO.setUseCache(false);
        endWithParent();
        WorkerMain worker = new WorkerMain(
                wire, Path.of(arguments[0]), new PronomIdentifier(path(arguments[1]), path(arguments[2])));
        wire.send(WorkerReply.ready());
        System.setErr(System.out);
        try {
            worker.serve();
        } finally {
            end();
        }
    }

    private static @Nullable Path path(String argument) {
        return argument.isEmpty() ? null : Path.of(argument);
    }

    /** A service that is killed cannot end its workers, and one that hangs does not see its input close. */
    @SuppressWarnings("FutureReturnValueIgnored") // It ends the process.
    private static void endWithParent() {
        ProcessHandle.current().parent().ifPresent(parent -> parent.onExit().thenRun(WorkerMain::end));
    }

    private static void end() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        Runtime.getRuntime().halt(1);
    }

    private void serve() throws IOException {
        for (ByteArrayOutputStream bytes = new ByteArrayOutputStream(); ; ) {
            if (wire.next() == WorkerProtocol.Kind.BYTES) {
                wire.copyTo(bytes::write);
                continue;
            }
            WorkerRequest request = wire.message(WorkerRequest.class);
            WorkerRequest.Loaded payload = request.payload();
            if (payload != null) {
                PayloadBytes input = payload.inFile()
                        ? PayloadBytes.of(folder.resolve(PAYLOAD))
                        : PayloadBytes.of(bytes.toByteArray());
                processor = new PayloadProcessor(input, payload.url(), payload.contentType());
                bytes.reset();
            }
            wire.send(answer(request, requireNonNull(processor)));
        }
    }

    private WorkerReply answer(WorkerRequest request, PayloadProcessor payload) {
        try {
            return switch (request.task()) {
                case IDENTIFY -> WorkerReply.identified(payload.identify(pronom), pronom.version());
                case CONVERT ->
                    WorkerReply.converted(payload.convert(
                            requireNonNull(request.rule()),
                            requireNonNull(request.format()),
                            folder,
                            new ResultSender()));
                case DESCRIBE -> WorkerReply.described(payload.describe(requireNonNull(request.format())));
                case READ_AHEAD -> readAhead(payload);
            };
        } catch (Exception | StackOverflowError | OutOfMemoryError | LinkageError | AssertionError e) {
            Throwable root = Throwables.getRootCause(e);
            if (root instanceof OutOfMemoryError) {
                processor = null;
                return WorkerReply.failed(WorkerReply.OUT_OF_MEMORY, true);
            }
            return WorkerReply.failed(cause(e, root), e instanceof ExternalConverter.StoppedException);
        }
    }

    private WorkerReply readAhead(PayloadProcessor payload) throws IOException {
        IdentifiedFormat format = payload.identify(pronom);
        if (format.namesHtml()) {
            payload.writePageText(new ResultSender());
        }
        return WorkerReply.readAhead(format, pronom.version(), payload.describe(format));
    }

    private static String cause(Throwable failure, Throwable root) {
        if (root instanceof EOFException) {
            return "it is cut short";
        } else if (root instanceof StackOverflowError) {
            return "it is nested too deeply";
        }
        // The message of such a failure, as "Index 7 out of bounds", says nothing alone.
        return failure instanceof IOException
                ? Failures.describe(failure)
                : "the parser could not read it (" + failure + ")";
    }

    private final class ResultSender implements ResultSink {
        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            wire.write(WorkerProtocol.Kind.BYTES, bytes, offset, length);
        }

        @Override
        public void endResult() throws IOException {
            wire.write(WorkerProtocol.Kind.END_OF_RESULT, new byte[0], 0, 0);
        }
    }
}
