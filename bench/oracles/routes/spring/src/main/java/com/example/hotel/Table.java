package com.example.hotel;

import java.util.List;
import org.springframework.mock.web.MockServletContext;
import org.springframework.web.context.support.AnnotationConfigWebApplicationContext;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Prints Spring MVC's route table: method, pattern and handler. */
public final class Table {
    public static void main(String[] arguments) {
        try (var context = new AnnotationConfigWebApplicationContext()) {
            context.setServletContext(new MockServletContext());
            context.register(HotelApplication.class);
            context.refresh();
            var table = context.getBean(RequestMappingHandlerMapping.class).getHandlerMethods();
            table.forEach((mapping, handler) -> {
                var methods = mapping.getMethodsCondition().getMethods();
                String name = handler.getMethod().getDeclaringClass().getSimpleName() + "."
                        + handler.getMethod().getName();
                for (Object method : methods.isEmpty() ? List.of("*") : methods) {
                    for (String pattern : mapping.getPatternValues()) {
                        System.out.println(method + "\t" + pattern + "\t" + name);
                    }
                }
            });
        }
    }
}
