package org.warcline.platform.logging;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.filter.ThresholdFilter;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.FileAppender;
import ch.qos.logback.core.OutputStreamAppender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import ch.qos.logback.core.spi.ContextAwareBase;
import java.nio.file.Path;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.bridge.SLF4JBridgeHandler;
import org.warcline.platform.metrics.CounterName;
import org.warcline.platform.metrics.Metrics;
import org.warcline.platform.settings.loading.LoadedSettings;

/** Sets up logging in code, which starts much sooner than from XML. Logback finds this class as a service. */
public final class LoggingSetup extends ContextAwareBase implements Configurator {
    private static final long LARGEST_FILE = 10 << 20;
    private static final String OURS = "org.warcline";

    @Override
    public ExecutionStatus configure(LoggerContext context) {
        context.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.WARN);
        context.getLogger(Logger.ROOT_LOGGER_NAME)
                .addAppender(started(
                        context, standardError(), new SecretHidingLayout(SecretHidingLayout.Form.TEXT, List.of())));
        context.getLogger(OURS).setLevel(Level.INFO);
        // Lucene logs through java.util.logging, which would print to the terminal.
        SLF4JBridgeHandler.removeHandlersForRootLogger();
        SLF4JBridgeHandler.install();
        // It warns that it could be faster at searching vectors, which Warcline does not do.
        context.getLogger("org.apache.lucene.internal.vectorization").setLevel(Level.ERROR);
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    /** For a service: all goes to standard error, in the form that the settings ask for. */
    public static void apply(LoadedSettings settings) {
        LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
        context.getLogger(Logger.ROOT_LOGGER_NAME).detachAndStopAllAppenders();
        context.getLogger(Logger.ROOT_LOGGER_NAME)
                .addAppender(started(context, standardError(), layout(settings, SecretHidingLayout.Form.TEXT)));
    }

    private static SecretHidingLayout layout(LoadedSettings loaded, SecretHidingLayout.Form usual) {
        return new SecretHidingLayout(
                loaded.settings().log().format().equals("json") ? SecretHidingLayout.Form.JSON : usual,
                loaded.secrets());
    }

    public static void countWarnings(Metrics metrics) {
        ch.qos.logback.core.AppenderBase<ILoggingEvent> counter = new ch.qos.logback.core.AppenderBase<>() {
            @Override
            protected void append(ILoggingEvent event) {
                metrics.add(CounterName.WARNINGS, event.getLevel().isGreaterOrEqual(Level.WARN) ? 1 : 0);
            }
        };
        counter.start();
        ((LoggerContext) LoggerFactory.getILoggerFactory()).getLogger(OURS).addAppender(counter);
    }

    /** For a person at a terminal: only Warcline's own warnings are shown, and all else goes to a file. */
    public static void divertTo(Path file, LoadedSettings settings) {
        LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
        ch.qos.logback.classic.Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
        root.detachAndStopAllAppenders();
        root.addAppender(started(context, appendingTo(file), layout(settings, SecretHidingLayout.Form.TEXT)));

        ThresholdFilter warnings = new ThresholdFilter();
        warnings.setLevel("WARN");
        warnings.start();
        ConsoleAppender<ILoggingEvent> terminal = standardError();
        terminal.addFilter(warnings);
        context.getLogger(OURS).detachAndStopAllAppenders();
        context.getLogger(OURS)
                .addAppender(started(context, terminal, layout(settings, SecretHidingLayout.Form.TERMINAL)));
        context.getLogger(OURS).setLevel(Level.DEBUG);
    }

    public static void silence() {
        silence(Logger.ROOT_LOGGER_NAME);
    }

    public static void silence(String logger) {
        ((LoggerContext) LoggerFactory.getILoggerFactory()).getLogger(logger).setLevel(Level.OFF);
    }

    private static ConsoleAppender<ILoggingEvent> standardError() {
        ConsoleAppender<ILoggingEvent> console = new ConsoleAppender<>();
        console.setTarget("System.err");
        return console;
    }

    private static FileAppender<ILoggingEvent> appendingTo(Path file) {
        FileAppender<ILoggingEvent> appender = new FileAppender<>();
        appender.setFile(file.toString());
        appender.setAppend(file.toFile().length() < LARGEST_FILE);
        return appender;
    }

    private static OutputStreamAppender<ILoggingEvent> started(
            LoggerContext context, OutputStreamAppender<ILoggingEvent> appender, SecretHidingLayout layout) {
        LayoutWrappingEncoder<ILoggingEvent> encoder = new LayoutWrappingEncoder<>();
        encoder.setContext(context);
        encoder.setLayout(layout);
        encoder.setCharset(UTF_8);
        encoder.start();
        appender.setContext(context);
        appender.setEncoder(encoder);
        appender.start();
        return appender;
    }
}
