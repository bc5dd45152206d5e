package org.warcline.platform.settings.value;

/** A token or a password. It is empty if it is not set, and never appears in the log. */
public record Secret(String text) {

    public boolean isSet() {
        return !text.isEmpty();
    }

    @Override
    public String toString() {
        return "[hidden]";
    }
}
