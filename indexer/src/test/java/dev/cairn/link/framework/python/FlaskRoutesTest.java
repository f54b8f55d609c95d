package dev.cairn.link.framework.python;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class FlaskRoutesTest {
    @Test
    void nestsBlueprintsInAFactory() {
        check("""
            --- shop/__init__.py
            from flask import Flask
            from shop import orders, pages
            from shop.admin import admin
            def create_app():
                app = Flask(__name__)
                admin.register_blueprint(orders.bp)
                app.register_blueprint(admin, url_prefix="/staff")
                pages.init_app(app)
                return app
            --- shop/admin.py
            from flask import Blueprint
            admin = Blueprint("admin", __name__, url_prefix="/replaced")
            --- shop/users.py
            from shop.admin import admin
            @admin.route("/users/<int:id>", methods=("GET", "POST")) [[route GET /staff/users/{id} user]] [[route POST /staff/users/{id} user]]
            def user(id): pass
            @admin.delete("/files/<path:name>") [[route DELETE /staff/files/{*name} remove]]
            def remove(name): pass
            --- shop/orders.py
            from flask import Blueprint
            from flask.views import MethodView, View
            bp = Blueprint("orders", __name__, url_prefix="/orders")
            class Order(MethodView):
                def get(self, id): pass
                def put(self, id): pass
            class Report(View):
                def dispatch_request(self): pass
            view = Order.as_view("one")
            bp.add_url_rule("/<id>", view_func=view) [[route GET /staff/orders/{id} Order.get]] [[route PUT /staff/orders/{id} Order.put]]
            bp.add_url_rule("/", view_func=view, methods=["GET"]) [[route GET /staff/orders/ Order.get]]
            bp.add_url_rule("/report", view_func=Report.as_view("report")) [[route GET /staff/orders/report Report.dispatch_request]]
            --- shop/pages.py
            def about(): pass
            def init_app(app):
                app.add_url_rule("/about", "info", about) [[route GET /about about]]
            --- tests/conftest.py
            import pytest
            from shop import create_app
            @pytest.fixture
            def browser():
                with create_app().test_client() as made:
                    yield made
            --- tests/test_shop.py
            from flask import url_for
            def test_pages(browser): [[injects browser]]
                browser.get("/about") [[requests about]] [[injects browser]]
                browser.open("/staff/users/1", method="POST") [[requests user]] [[injects browser]]
                browser.put(url_for("admin.orders.one", id=1)) [[requests Order.put]] [[injects browser]]
                browser.get(url_for("one", id=1)) [[injects browser]]
            """);
    }

    @Test
    void readsResourcesOfExtensions() {
        check("""
            --- api.py
            from flask import Blueprint
            from flask_restx import Api, Namespace, Resource
            bp = Blueprint("api", __name__, url_prefix="/api")
            api = Api(bp, prefix="/v1")
            cats = Namespace("cats")
            api.add_namespace(cats)
            @cats.route("/<id>") [[route GET /api/v1/cats/{id} Cat.get]]
            class Cat(Resource):
                def get(self, id): pass
            class Dogs(Resource):
                def post(self): pass
            api.add_resource(Dogs, "/dogs") [[route POST /api/v1/dogs Dogs.post]]
            """);
    }
}
