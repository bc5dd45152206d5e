package org.warcline.platform.binding;

import io.micronaut.context.event.BeanCreatedEvent;
import io.micronaut.context.event.BeanCreatedEventListener;
import io.micronaut.http.bind.RequestBinderRegistry;
import jakarta.inject.Singleton;

/** Puts this package's binders in place of Micronaut's own, which would win if ours were merely beans. */
@Singleton
final class BinderInstaller implements BeanCreatedEventListener<RequestBinderRegistry> {

    @Override
    public RequestBinderRegistry onCreated(BeanCreatedEvent<RequestBinderRegistry> created) {
        RequestBinderRegistry registry = created.getBean();
        registry.addArgumentBinder(new JsonBodyBinder());
        registry.addArgumentBinder(new StrictQueryValueBinder());
        return registry;
    }
}
