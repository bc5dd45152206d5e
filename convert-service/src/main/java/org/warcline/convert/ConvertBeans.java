package org.warcline.convert;

import io.micronaut.context.annotation.Context;
import io.micronaut.context.annotation.Factory;
import org.warcline.archive.Archive;
import org.warcline.convert.derive.Deriving;
import org.warcline.convert.rule.Policy;
import org.warcline.events.Bus;
import org.warcline.events.Group;
import org.warcline.events.run.Component;
import org.warcline.events.run.EventLoop;

/** Starts the service's consumer. */
@Factory
final class ConvertBeans {
    @Context
    Component deriver(Archive archive, Bus bus) {
        return new EventLoop(bus, Group.CONVERT, new Deriving(archive, bus, Policy.BUILT_IN));
    }
}
