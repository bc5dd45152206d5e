package org.warcline.platform.logging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.LayoutBase;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Json;
import org.warcline.warc.record.Octets;

/** Writes a log event as a line, and takes the secrets out of it, whichever library has put them in. */
final class SecretHidingLayout extends LayoutBase<ILoggingEvent> {
    /** Hiding a shorter one would garble ordinary words, and so give it away. */
    private static final int SHORTEST_SECRET = 8;

    enum Form {
        TEXT,
        JSON,
        TERMINAL
    }

    record Line(
            String time,
            String level,
            String thread,
            String logger,
            String message,
            @Nullable String exception) {}

    private final Form form;
    private final List<String> secrets;

    SecretHidingLayout(Form form, List<String> secrets) {
        this.form = form;
        this.secrets = secrets.stream()
                .filter(secret -> secret.length() >= SHORTEST_SECRET)
                .toList();
    }

    @Override
    public String doLayout(ILoggingEvent event) {
        Line line = new Line(
                Instant.ofEpochMilli(event.getTimeStamp()).toString(),
                event.getLevel().toString(),
                event.getThreadName(),
                event.getLoggerName(),
                hide(String.valueOf(event.getFormattedMessage())),
                event.getThrowableProxy() == null
                        ? null
                        : hide(ThrowableProxyUtil.asString(event.getThrowableProxy())));
        // A name with a line break must not pass for a second event.
        String message = Octets.escape(line.message, c -> c < ' ');
        return switch (form) {
            case JSON -> new String(Json.compact(line), UTF_8) + "\n";
            case TERMINAL -> "warcline: " + message + "\n";
            case TEXT ->
                "%s %s [%s] %s: %s\n%s"
                        .formatted(
                                line.time,
                                line.level,
                                line.thread,
                                line.logger.replaceFirst(".*\\.", ""),
                                message,
                                requireNonNullElse(line.exception, ""));
        };
    }

    private String hide(String text) {
        return secrets.stream().reduce(text, (hidden, secret) -> hidden.replace(secret, "[hidden]"));
    }
}
