package dev.logit.library.plugins;

import static java.util.Objects.requireNonNull;

import dev.logit.application.engine.Input;
import dev.logit.application.engine.Spill;
import dev.logit.application.output.TableWriter;
import dev.logit.application.source.Split;
import dev.logit.application.source.Table;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.kernel.Kernels;
import dev.logit.domain.optimize.Optimizer;
import dev.logit.domain.plugin.Plugin;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Stands before a plugin from a folder, and before the tables, solvers and writers that it hands out, so that whatever
 * they throw names the plugin and its jar. Calls through it are per split, batch or fit, never per row.
 */
final class Guard implements InvocationHandler {
    private static final List<Class<?>> HANDED_OUT = List.of(
            Table.class,
            Iterator.class,
            Split.class,
            Optimizer.Solver.class,
            TableWriter.class,
            TableWriter.Chunk.class,
            Input.class,
            Input.Stock.class,
            Spill.Store.class);

    private final Object target;
    private final String culprit;

    private Guard(Object target, String culprit) {
        this.target = target;
        this.culprit = culprit;
    }

    /**
     * Guards a plugin, unless it is a set of kernels: those are called in the innermost loops.
     *
     * @param culprit the subject of the message, such as "The source 'jsonl' in jsonl.jar"
     */
    static Plugin around(Plugin plugin, String culprit) {
        return plugin instanceof Kernels ? plugin : (Plugin) proxy(plugin, culprit);
    }

    /** What went wrong in a plugin, and what to try. */
    static String explain(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null && isWrapper(cause)) {
            cause = cause.getCause();
        }
        if (cause instanceof NoClassDefFoundError && cause.getCause() instanceof ClassNotFoundException missing) {
            return "it needs the class %s. Put the jar that has it into the same folder."
                    .formatted(missing.getMessage());
        }
        if (cause instanceof UnsupportedClassVersionError) {
            return "it was built for a newer Java than %s. Set JAVA_HOME to a newer one."
                    .formatted(Runtime.version().feature());
        }
        if (cause instanceof IncompatibleClassChangeError) {
            return "it was built for another version of logit or of a library (%s). Rebuild it.".formatted(cause);
        }
        return "%s. Tell its author, or remove the jar.".formatted(cause);
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments) throws Throwable {
        if (method.getDeclaringClass() == Object.class && method.getName().equals("equals")) {
            return proxy == requireNonNull(arguments)[0];
        }
        Object result;
        try {
            result = method.invoke(target, arguments);
        } catch (InvocationTargetException thrown) {
            Throwable failure = requireNonNull(thrown.getCause());
            throw isExpected(failure, method)
                    ? failure
                    : LogitException.plugin(culprit + " failed: " + explain(failure), failure);
        }
        boolean handsOut = HANDED_OUT.contains(method.getReturnType())
                || (target instanceof Iterator && method.getName().equals("next"));
        if (!handsOut) {
            return result;
        }
        if (result == null) {
            throw LogitException.plugin(
                    "%s gave null from %s(). Tell its author.".formatted(culprit, method.getName()), null);
        }
        return proxy(result, culprit);
    }

    private static Object proxy(Object target, String culprit) {
        Set<Class<?>> interfaces = new LinkedHashSet<>();
        collectInterfaces(target.getClass(), interfaces);
        return Proxy.newProxyInstance(
                Guard.class.getClassLoader(), interfaces.toArray(new Class<?>[0]), new Guard(target, culprit));
    }

    /** Only logit's own interfaces and iteration: nothing else can be asked of a plugin. */
    private static void collectInterfaces(@Nullable Class<?> type, Set<Class<?>> interfaces) {
        if (type == null) {
            return;
        }
        boolean port = type.getName().startsWith("dev.logit.")
                && Guard.class.getClassLoader().equals(type.getClassLoader());
        if (type.isInterface() && Modifier.isPublic(type.getModifiers()) && (port || type == Iterator.class)) {
            interfaces.add(type);
        }
        collectInterfaces(type.getSuperclass(), interfaces);
        for (Class<?> each : type.getInterfaces()) {
            collectInterfaces(each, interfaces);
        }
    }

    /** Failures that the core words itself, and its own signals on their way back through the plugin. */
    private static boolean isExpected(Throwable failure, Method method) {
        return Arrays.stream(method.getExceptionTypes()).anyMatch(declared -> declared.isInstance(failure))
                || failure instanceof LogitException
                || failure instanceof UncheckedIOException
                || failure instanceof CancellationException
                || failure instanceof OutOfMemoryError
                || failure.getClass().getName().startsWith("dev.logit.application.");
    }

    private static boolean isWrapper(Throwable failure) {
        return failure instanceof ServiceConfigurationError || failure instanceof ExceptionInInitializerError;
    }
}
