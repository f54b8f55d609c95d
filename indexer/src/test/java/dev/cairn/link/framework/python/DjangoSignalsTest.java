package dev.cairn.link.framework.python;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class DjangoSignalsTest {
    @Test
    void deliversToReceiversOfASignalAndItsSender() {
        check("""
            --- shop/signals.py
            import django.dispatch
            paid = django.dispatch.Signal()
            refunded = django.dispatch.Signal()
            --- shop/models.py
            from django.db import models
            from shop.signals import paid
            class Order(models.Model):
                def pay(self):
                    paid.send(sender=self.__class__) [[delivers log]] [[delivers ship]]
                def save(self):
                    super().save()
            class Gift(models.Model): pass
            --- shop/receivers.py
            from django.contrib.auth.models import User
            from django.db.models.signals import post_save, pre_delete
            from django.dispatch import receiver
            from shop import signals
            from shop.models import Order
            @receiver([signals.paid, signals.refunded])
            def log(sender, **rest): pass
            def ship(sender, **rest): pass
            signals.paid.connect(ship, sender=Order)
            @receiver(post_save, sender=Order)
            def saved(sender, **rest): pass
            @receiver(pre_delete, sender="shop.Gift")
            def dropped(sender, **rest): pass
            @receiver(post_save, sender=User)
            def welcome(sender, **rest): pass
            --- shop/views.py
            from django.contrib.auth import get_user_model
            from shop.models import Gift, Order
            from shop.signals import paid, refunded
            def run(kind, socket):
                paid.send_robust(sender=Gift) [[delivers log]]
                paid.send(kind) [[delivers log]] [[delivers? ship]]
                refunded.send(Order) [[delivers log]]
                socket.send(Order)
                order = Order.objects.create() [[delivers saved]]
                order.save() [[delivers saved]]
                order.delete()
                Gift().save()
                Gift.objects.filter(old=True).delete() [[delivers dropped]]
                get_user_model().objects.create_user("a") [[delivers welcome]]
            """);
    }
}
