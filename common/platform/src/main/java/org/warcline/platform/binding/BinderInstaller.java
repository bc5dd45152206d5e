package org.warcline.platform.binding;

import io.micronaut.context.event.BeanCreatedEvent;
import io.micronaut.context.event.BeanCreatedEventListener;
import io.micronaut.core.bind.annotation.Bindable;
import io.micronaut.core.type.Argument;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.bind.RequestBinderRegistry;
import io.micronaut.inject.annotation.MutableAnnotationMetadata;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;

/** Puts this package's binders in place of Micronaut's own, which would win if ours were merely beans. */
@Singleton
final class BinderInstaller implements BeanCreatedEventListener<RequestBinderRegistry> {

    @Override
    public RequestBinderRegistry onCreated(BeanCreatedEvent<RequestBinderRegistry> created) {
        RequestBinderRegistry registry = created.getBean();
        MutableAnnotationMetadata body = new MutableAnnotationMetadata();
        body.addDeclaredAnnotation(Body.class.getName(), Map.of());
        body.addDeclaredStereotype(List.of(Body.class.getName()), Bindable.class.getName(), Map.of());
        registry.addArgumentBinder(
                new JsonBodyBinder(registry.findArgumentBinder(Argument.of(Object.class, "body", body))
                        .orElseThrow()));
        registry.addArgumentBinder(new StrictQueryValueBinder());
        return registry;
    }
}
