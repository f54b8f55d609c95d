package dev.cairn.core;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;
import org.slf4j.LoggerFactory;

/** Gives back to the system what the heap and native libraries no longer need. */
public final class FreeMemory {
    private FreeMemory() {}

    public static void release() {
        System.gc();
        try {
            ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "systemTrimNativeHeap",
                            null,
                            null);
        } catch (JMException e) {
            LoggerFactory.getLogger(FreeMemory.class)
                    .debug("Only glibc keeps freed memory, so only Linux can trim it", e);
        }
    }
}
