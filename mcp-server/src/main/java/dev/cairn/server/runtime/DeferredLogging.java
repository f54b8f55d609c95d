package dev.cairn.server.runtime;

import ch.qos.logback.classic.spi.LogbackServiceProvider;
import org.jspecify.annotations.Nullable;
import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.BasicMarkerFactory;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.MessageFormatter;
import org.slf4j.helpers.NOPMDCAdapter;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/** Starts {@link Logging} only at the first warning. Most fronts never have one, and it costs a sixth of their start. */
public final class DeferredLogging implements SLF4JServiceProvider {
    /** Call it before the first logger is made. It does nothing if the user asked for a level. */
    public static void install() {
        if (System.getenv(Logging.LEVEL) == null) {
            System.setProperty("slf4j.provider", DeferredLogging.class.getName());
            // It would announce that the property was followed.
            System.setProperty("slf4j.internal.verbosity", "WARN");
        }
    }

    @Override
    public ILoggerFactory getLoggerFactory() {
        return Warnings::new;
    }

    @Override
    public IMarkerFactory getMarkerFactory() {
        return new BasicMarkerFactory();
    }

    @Override
    public MDCAdapter getMDCAdapter() {
        return new NOPMDCAdapter();
    }

    @Override
    public String getRequestedApiVersion() {
        return "2.0.99";
    }

    @Override
    public void initialize() {}

    private static final class Logback {
        static final ILoggerFactory LOGGERS = start();

        private static ILoggerFactory start() {
            SLF4JServiceProvider logback = new LogbackServiceProvider();
            logback.initialize();
            return logback.getLoggerFactory();
        }
    }

    private static final class Warnings extends LegacyAbstractLogger {
        private static final long serialVersionUID = 1L;

        Warnings(String name) {
            this.name = name;
        }

        @Override
        public boolean isTraceEnabled() {
            return false;
        }

        @Override
        public boolean isDebugEnabled() {
            return false;
        }

        @Override
        public boolean isInfoEnabled() {
            return false;
        }

        @Override
        public boolean isWarnEnabled() {
            return true;
        }

        @Override
        public boolean isErrorEnabled() {
            return true;
        }

        @Override
        protected @Nullable String getFullyQualifiedCallerName() {
            return null;
        }

        @Override
        protected void handleNormalizedLoggingCall(
                Level level, Marker marker, String pattern, Object[] arguments, Throwable failure) {
            Logback.LOGGERS
                    .getLogger(name)
                    .atLevel(level)
                    .setCause(failure)
                    .log(MessageFormatter.basicArrayFormat(pattern, arguments));
        }
    }
}
