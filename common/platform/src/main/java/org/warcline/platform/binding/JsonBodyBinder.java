package org.warcline.platform.binding;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.google.common.base.Suppliers;
import io.micronaut.core.bind.ArgumentBinder;
import io.micronaut.core.convert.ArgumentConversionContext;
import io.micronaut.core.convert.ConversionContext;
import io.micronaut.core.type.Argument;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.bind.binders.AnnotatedRequestArgumentBinder;
import io.micronaut.http.bind.binders.PendingRequestBindingResult;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import org.warcline.archive.json.Json;

/**
 * Binds a {@code @Body} with {@link JsonAdvice}. It is read as JSON whatever its Content-Type says, because curl and
 * released clients send other types. A member that the type lacks is refused, and an empty body is an empty object.
 *
 * @param standard Micronaut's own binder, which collects the bytes
 */
record JsonBodyBinder(ArgumentBinder<Object, HttpRequest<?>> standard)
        implements AnnotatedRequestArgumentBinder<Body, Object> {

    private static final int LARGEST = 1 << 20;

    @Override
    public Class<Body> getAnnotationType() {
        return Body.class;
    }

    @Override
    @SuppressWarnings("unchecked") // The standard binder takes any type.
    public BindingResult<Object> bind(ArgumentConversionContext<Object> context, HttpRequest<?> request) {
        Argument<Object> argument = context.getArgument();
        String advice =
                argument.getAnnotationMetadata().stringValue(JsonAdvice.class).orElse(null);
        if (advice == null) {
            return standard.bind(context, request);
        }

        if (request.getContentLength() > LARGEST) {
            throw RequestBodies.tooLarge(LARGEST);
        }
        ArgumentConversionContext<?> asBytes =
                ConversionContext.of(Argument.of(byte[].class, argument.getName(), argument.getAnnotationMetadata()));
        BindingResult<Object> bytes = standard.bind((ArgumentConversionContext<Object>) asBytes, request);
        Supplier<Optional<Object>> value =
                Suppliers.memoize(() -> parse((byte[]) bytes.getValue().orElse(new byte[0]), argument, advice));
        return new PendingRequestBindingResult<>() {
            @Override
            public boolean isPending() {
                return bytes instanceof PendingRequestBindingResult<?> pending && pending.isPending();
            }

            @Override
            public Optional<Object> getValue() {
                return value.get();
            }
        };
    }

    private static Optional<Object> parse(byte[] body, Argument<?> type, String advice) {
        if (body.length > LARGEST) {
            throw RequestBodies.tooLarge(LARGEST);
        }
        try {
            Object value = Json.MAPPER
                    .readerFor(type.getType())
                    .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .readValue(body.length == 0 ? new byte[] {'{', '}'} : body);
            if (value != null) {
                return Optional.of(value);
            }
        } catch (IOException unreadable) {
            // It gets the same advice as a null.
        }
        throw new HttpStatusException(HttpStatus.BAD_REQUEST, advice);
    }
}
