package org.warcline.platform.settings.loading;

/** A setting is wrong. The message says where, why and what would be right. */
public final class SettingsException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SettingsException(String message) {
        super(message);
    }
}
