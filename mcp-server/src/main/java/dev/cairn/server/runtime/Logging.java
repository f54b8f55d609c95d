package dev.cairn.server.runtime;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.LayoutBase;
import ch.qos.logback.core.OutputStreamAppender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import ch.qos.logback.core.rolling.FixedWindowRollingPolicy;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import ch.qos.logback.core.spi.ContextAwareBase;
import ch.qos.logback.core.util.FileSize;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import org.slf4j.Logger;

/**
 * Sends the engine's log to a rotating file and any other process's to standard error, never to standard output.
 * It is code because reading logback.xml would cost a front a third of its start.
 */
public final class Logging extends ContextAwareBase implements Configurator {
    /** The system property that names the file. */
    public static final String FILE = "cairn.log.file";

    /** The environment variable that sets the level of Cairn's own loggers. */
    public static final String LEVEL = "CAIRN_LOG_LEVEL";

    @Override
    public ExecutionStatus configure(LoggerContext loggers) {
        String file = System.getProperty(FILE);
        OutputStreamAppender<ILoggingEvent> appender = file == null ? standardError() : rotating(loggers, file);
        LayoutWrappingEncoder<ILoggingEvent> encoder = new LayoutWrappingEncoder<>();
        encoder.setLayout(new OneLine());
        encoder.setCharset(StandardCharsets.UTF_8);
        appender.setContext(loggers);
        appender.setEncoder(encoder);
        appender.start();

        // Libraries stay at WARN whatever the level, because below it they quote requests, keys included.
        loggers.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.WARN);
        loggers.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(appender);
        loggers.getLogger("dev.cairn")
                .setLevel(Level.toLevel(System.getenv(LEVEL), file == null ? Level.WARN : Level.INFO));
        // It warns of a missing key for request state, of which Cairn has none.
        loggers.getLogger("io.modelcontextprotocol.modern.server.HmacRequestStateCodec")
                .setLevel(Level.ERROR);
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    private static OutputStreamAppender<ILoggingEvent> standardError() {
        ConsoleAppender<ILoggingEvent> console = new ConsoleAppender<>();
        console.setTarget("System.err");
        return console;
    }

    private static OutputStreamAppender<ILoggingEvent> rotating(LoggerContext loggers, String file) {
        RollingFileAppender<ILoggingEvent> appender = new RollingFileAppender<>();
        appender.setContext(loggers);
        appender.setFile(file);

        FixedWindowRollingPolicy older = new FixedWindowRollingPolicy();
        older.setContext(loggers);
        older.setParent(appender);
        older.setFileNamePattern(file + ".%i");
        older.setMaxIndex(3);
        older.start();
        appender.setRollingPolicy(older);

        SizeBasedTriggeringPolicy<ILoggingEvent> whenFull = new SizeBasedTriggeringPolicy<>();
        whenFull.setContext(loggers);
        whenFull.setMaxFileSize(new FileSize(5 * FileSize.MB_COEFFICIENT));
        whenFull.start();
        appender.setTriggeringPolicy(whenFull);
        return appender;
    }

    private static final class OneLine extends LayoutBase<ILoggingEvent> {
        @Override
        public String doLayout(ILoggingEvent event) {
            String logger = event.getLoggerName();
            String trace =
                    event.getThrowableProxy() == null ? "" : ThrowableProxyUtil.asString(event.getThrowableProxy());
            return "%s %-5s %s: %s\n%s"
                    .formatted(
                            Instant.ofEpochMilli(event.getTimeStamp()),
                            event.getLevel(),
                            logger.substring(logger.lastIndexOf('.') + 1),
                            event.getFormattedMessage(),
                            trace);
        }
    }
}
