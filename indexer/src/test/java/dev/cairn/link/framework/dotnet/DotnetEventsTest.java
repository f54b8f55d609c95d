package dev.cairn.link.framework.dotnet;

import static dev.cairn.link.framework.FrameworkFixture.check;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.catalog.Endpoint;
import dev.cairn.link.framework.FrameworkFixture;
import java.util.List;
import org.junit.jupiter.api.Test;

class DotnetEventsTest {
    @Test
    void aMediatorsRequestsAndNotifications() {
        check("""
            --- Lend.cs
            class Lend {
                public record Command(int Id) : IRequest<bool>;
                class Handler : IRequestHandler<Command, bool> { public Task<bool> Handle(Command c) => null; }
            }
            class Renew {
                public record Command(int Id) : IRequest<bool>;
                class Handler : IRequestHandler<Command, bool> { public Task<bool> Handle(Command c) => null; }
            }
            class Once<T>(T inner) : IRequest<bool> {}
            class OnceHandler<T>(IMediator mediator) : IRequestHandler<Once<T>, bool> {
                public Task<bool> Handle(Once<T> once) => mediator.Send(once.Inner);
            }
            --- Api.cs
            class Api(ISender sender, Socket socket) {
                Task Bound(Lend.Command command) => sender.Send(command); [[delivers Lend.Handler.Handle]]
                Task Wrapped(Renew.Command command) {
                    var once = new Once<Renew.Command>(command);
                    return sender.Send(once); [[delivers OnceHandler.Handle]] [[delivers Renew.Handler.Handle]]
                }
                Task Mapped(Form form) => sender.Send(form.Adapt<Renew.Command>()); [[delivers Renew.Handler.Handle]]
                Task Relay(IRequest<bool> any) => sender.Send(any);
                Task Twice(Lend.Command command) => SendCommand(command);
                Task SendCommand(Lend.Command command) => sender.Send(command); [[delivers Lend.Handler.Handle]]
            }
            --- Book.cs
            record Lent(int Id) : INotification;
            record Lost(int Id) : BaseEvent;
            class Entity { protected void AddDomainEvent(INotification e) {} protected void RemoveDomainEvent(INotification e) {} }
            class Book : Entity {
                List<BaseEvent> _events = new();
                void Lend() { AddDomainEvent(new Lent(1)); } [[delivers Mailer.Handle]]
                void Undo() { RemoveDomainEvent(new Lent(1)); }
                void Lose() { _events.Add(new Lost(1)); } [[delivers Biller.Handle]]
            }
            --- Handlers.cs
            class Mailer : INotificationHandler<Lent> {
                void Process(Lent e) {}
                public Task Handle(Lent e, CancellationToken token) => null;
            }
            class Biller : INotificationHandler<EventNotification<Lost>> {
                public Task Handle(EventNotification<Lost> e) => null;
            }
            --- tests/ApiTests.cs
            class Renewals : Faker<Renew.Command> {}
            class ApiTests(IMediator real, Mock<IMediator> mock) {
                void Run() {
                    var fake = Substitute.For<IMediator>();
                    fake.Send(new Lend.Command(1));
                    mock.Verify(m => m.Send(new Lend.Command(1)));
                    real.Send(new Renewals().Generate()); [[delivers Renew.Handler.Handle]]
                    real.Send(new Lend.Command(1)); [[delivers Lend.Handler.Handle]]
                }
            }
            """);
    }

    @Test
    void aBusGoesByTheSimpleName() {
        check("""
            --- Shop/Till.cs
            namespace Shop;
            record Paid : BusEvent;
            record Refused : BusEvent;
            record Packed(int Id);
            class Till(IEventBus bus, IPublishEndpoint transit, Printer printer) {
                void Close(bool paid) {
                    BusEvent outcome;
                    if (paid) { outcome = new Paid(); } else { outcome = new Refused(); }
                    bus.PublishAsync(outcome); [[delivers Ledger.Handle]] [[delivers Alarm.OnRefused]]
                    transit.Publish(new Packed(1)); [[delivers Post.Consume]]
                    transit.Publish<IShipped>(new { Id = 1 }); [[delivers Setup.Track]]
                    printer.Send(new Packed(2));
                }
            }
            --- Books/Ledger.cs
            namespace Books;
            record Paid : BusEvent;
            class Ledger : IBusHandler<Paid> { public Task Handle(Paid paid) => null; }
            class Alarm { public void OnRefused(Refused refused) {} }
            class Post : IConsumer<Packed> { public Task Consume(ConsumeContext<Packed> context) => null; }
            class Guard : AuthorizationHandler<Paid> { void HandleRequirementAsync(Context context, Paid paid) {} }
            class Setup {
                void Run(IEventBus bus) {
                    bus.Subscribe<Paid, Ledger>();
                    bus.Subscribe<Refused, Alarm>();
                    bus.Subscribe<IShipped>("queue", Track);
                }
                void Track(IShipped shipped) {}
            }
            """);
    }

    @Test
    void anAppHostsEventsStayInItsProcess() {
        String application = """
            --- Host.cs
            record SeededEvent(int Count);
            class Host(IDistributedApplicationEventing events, IDistributedApplicationBuilder builder, IEventBus bus) {
                void Listen() {
                    events.Subscribe<BeforeStartEvent>((started, token) => null);
                    builder.Eventing.Subscribe<SeededEvent>((seeded, token) => null);
                    bus.Subscribe<PaidEvent>(paid => null);
                }
                void Seed() => events.PublishAsync(new SeededEvent(1)); [[delivers Host.Listen]]
            }
            """;
        check(application);
        List<Endpoint> consumers = FrameworkFixture.linked(
                application, catalog -> catalog.endpoints().of(Endpoint.Role.CONSUME));
        // A library's type on a bus may be a contract that several services share.
        assertThat(consumers)
                .hasSize(3)
                .filteredOn(consumer -> !consumer.is(Endpoint.Trait.IN_PROCESS))
                .extracting(Endpoint::key)
                .containsExactly("event:PaidEvent");
    }

    @Test
    void theToolkitsMessenger() {
        check("""
            --- Cart.cs
            record Counted(int Count);
            class Cart {
                void Add() => WeakReferenceMessenger.Default.Send(new Counted(1)); [[delivers Badge.Show]] [[delivers Total.Receive]]
            }
            --- Badge.cs
            class Badge(IMessenger messenger) {
                void Show() => messenger.Register<Badge, Counted>(this, (badge, counted) => {});
                void Hide() => messenger.Unregister<Counted>(this);
            }
            class Total : IRecipient<Counted> { public void Receive(Counted counted) {} }
            """);
    }
}
