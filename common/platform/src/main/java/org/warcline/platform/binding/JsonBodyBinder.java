package org.warcline.platform.binding;

import com.fasterxml.jackson.databind.DeserializationFeature;
import io.micronaut.core.convert.ArgumentConversionContext;
import io.micronaut.core.execution.CompletableFutureExecutionFlow;
import io.micronaut.core.type.Argument;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.bind.binders.AnnotatedRequestArgumentBinder;
import io.micronaut.http.bind.binders.PendingRequestBindingResult;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.http.server.netty.NettyHttpRequest;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.warcline.archive.json.Json;

/**
 * Binds a {@code @Body} that is not a stream. It is read as JSON whatever its Content-Type says, because curl and released
 * clients send other types. A member that the type lacks is refused, and an empty body is an empty object.
 */
final class JsonBodyBinder implements AnnotatedRequestArgumentBinder<Body, Object> {

    private static final int LARGEST = 1 << 20;

    @Override
    public Class<Body> getAnnotationType() {
        return Body.class;
    }

    @Override
    public BindingResult<Object> bind(ArgumentConversionContext<Object> context, HttpRequest<?> request) {
        if (request.getContentLength() > LARGEST) {
            throw RequestBodies.tooLarge(LARGEST);
        }
        NettyHttpRequest<?> netty = (NettyHttpRequest<?>) request;
        CompletableFuture<Object> value = netty.byteBody()
                .buffer()
                .thenApply(body -> JsonBodies.keep(request, parse(body.toByteArray(), context.getArgument())));
        netty.addRouteWaitsFor(CompletableFutureExecutionFlow.just(value));
        return new PendingRequestBindingResult<>() {
            @Override
            public boolean isPending() {
                return !value.isDone() || value.isCompletedExceptionally();
            }

            @Override
            public Optional<Object> getValue() {
                return Optional.of(value.join());
            }
        };
    }

    private static Object parse(byte[] body, Argument<?> type) {
        if (body.length > LARGEST) {
            throw RequestBodies.tooLarge(LARGEST);
        }
        try {
            Object value = Json.MAPPER
                    .readerFor(type.getType())
                    .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .readValue(body.length == 0 ? new byte[] {'{', '}'} : body);
            if (value != null) {
                return value;
            }
        } catch (IOException unreadable) {
            // It gets the same advice as a null.
        }
        throw new HttpStatusException(
                HttpStatus.BAD_REQUEST,
                type.getAnnotationMetadata()
                        .stringValue(JsonAdvice.class)
                        .orElse("Send the JSON that /openapi.json describes for this route."));
    }
}
