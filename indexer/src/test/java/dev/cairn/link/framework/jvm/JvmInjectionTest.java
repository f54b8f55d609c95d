package dev.cairn.link.framework.jvm;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class JvmInjectionTest {
    private static final String BEANS = """
        --- a/Beans.java
        package a;
        import org.springframework.data.repository.CrudRepository;
        import org.springframework.stereotype.*;
        interface Pay {}
        @Service @Primary class Card implements Pay {}
        @Service("coins") class Cash implements Pay {}
        class NoBean implements Pay {}
        interface Mail {}
        @Component class Smtp implements Mail {}
        @Service @interface Mailer {}
        @Mailer class Post implements Mail {}
        interface Users extends CrudRepository<User, Long> {}
        interface Rule<T> {}
        @Component class TextRule implements Rule<String> {}
        @Component class NumberRule implements Rule<Long> {}
        @FeignClient("rates") interface Rates {}
        @Component class NoRates implements Rates {}
        @Configuration class Setup { @Bean Clock clock() { return null; } }
        """;

    @Test
    void constructorsFieldsAndSetters() {
        check(BEANS + """
            --- a/Shop.java
            package a;
            import org.springframework.stereotype.*;
            @Service class Shop {
                @Autowired Mail smtp; [[injects Smtp]]
                @Autowired Mail either; [[injects? Smtp]] [[injects? Post]]
                @Resource(name = "post") Mail named; [[injects Post]]
                Users plain;
                Shop(Pay cash, [[injects Card]]
                    @Qualifier("coins") Pay other, [[injects Cash]]
                    List<? extends Pay> all, [[injects Card]] [[injects Cash]]
                    Optional<Rule<Long>> rule, [[injects NumberRule]]
                    Rates rates) {} [[injects Rates]]
                @Autowired void setUsers(Users users) {} [[injects Users]]
                @Bean Timer timer(Clock clock) { return null; } [[injects Setup.clock]]
            }
            @Service @RequiredArgsConstructor class Till {
                private final Users users; [[injects Users]]
                private final Pay own = new NoBean();
                private Clock later;
            }
            class Plain { Plain(Users users) {} }
            --- a/Desk.kt
            package a
            import org.springframework.stereotype.Service
            @Service
            class Desk(
                private val users: Users, [[injects Users]]
                @Qualifier("coins") pay: Pay?, [[injects Cash]]
            ) {
                @Autowired lateinit var clock: Clock [[injects Setup.clock]]
            }
            class DeskCheck @Autowired constructor(val desk: Desk) [[injects Desk]]
            """);
    }

    @Test
    void anApplicationHasOnlyTheBeansOfItsOwnModules() {
        check("""
            --- pom.xml
            <project><groupId>g</groupId><artifactId>all</artifactId>
            <modules><module>one</module><module>two</module><module>lib</module></modules></project>
            --- lib/pom.xml
            <project><groupId>g</groupId><artifactId>lib</artifactId></project>
            --- one/pom.xml
            <project><groupId>g</groupId><artifactId>one</artifactId>
            <dependencies><dependency><groupId>g</groupId><artifactId>lib</artifactId></dependency></dependencies></project>
            --- two/pom.xml
            <project><groupId>g</groupId><artifactId>two</artifactId></project>
            --- lib/src/main/java/Lib.java
            import org.springframework.context.annotation.*;
            @Configuration class Lib { @Bean Clock clock() { return null; } }
            --- one/src/main/java/One.java
            import org.springframework.context.annotation.*;
            @SpringBootApplication class One {
                @Bean Clock other() { return null; }
                @Autowired List<Clock> clocks; [[injects Lib.clock]] [[injects One.other]]
            }
            --- two/src/main/java/Two.java
            import org.springframework.context.annotation.*;
            @SpringBootApplication class Two { @Autowired Clock clock; }
            """);
    }
}
