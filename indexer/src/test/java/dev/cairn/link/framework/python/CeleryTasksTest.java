package dev.cairn.link.framework.python;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class CeleryTasksTest {
    @Test
    void deliversByFunctionAndByName() {
        check("""
            --- worker/shop/__init__.py
            --- worker/shop/app.py
            from celery import Celery
            app = Celery("shop")
            --- worker/shop/tasks.py
            from celery import shared_task
            from invoke import task
            from shop.app import app
            from shop.tracing import traced
            @shared_task
            def mail(id): pass
            @app.task(bind=True, name="billing.charge")
            def charge(self, id): pass
            @task
            def build(context): pass
            @traced
            def report(): pass
            --- worker/shop/views.py
            from celery import chain, signature
            from django.db import transaction
            from shop import tasks
            from shop.tasks import charge
            def order(id, timer):
                tasks.mail.delay(id) [[delivers mail]]
                charge.apply_async((id,), countdown=3) [[delivers charge]]
                chain(charge.s(id), tasks.mail.si(id)).delay() [[delivers charge]] [[delivers mail]]
                transaction.on_commit(tasks.mail.delay) [[delivers mail]]
                signature("billing.charge").delay() [[delivers charge]]
                tasks.report.delay() [[delivers? report]]
                tasks.mail(id)
                timer.delay(3)
            --- front/send.py
            def send(queue):
                queue.send_task("shop.tasks.mail", args=[1]) [[delivers mail]]
                queue.send_task("shop.tasks.charge")
                queue.send_task("shop.tasks.build")
            """);
    }
}
