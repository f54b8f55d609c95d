package dev.cairn.link.framework.python;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class FastApiRoutesTest {
    @Test
    void putsPrefixesTogetherAcrossFiles() {
        check("""
            --- app/config.py
            class Settings:
                API: str = "/api"
            settings = Settings()
            --- app/base.py
            from fastapi import APIRouter
            class LoggedRouter(APIRouter):
                pass
            shared = LoggedRouter(prefix="/shared")
            --- app/notes.py
            from app.base import shared
            @shared.patch("/{id:int}") [[route PATCH /api/shared/{id} edit]]
            def edit(id): pass
            --- app/items.py
            import fastapi
            router = fastapi.APIRouter(prefix="/items")
            @router.get("/") [[route GET /api/items/ read]]
            def read(): pass
            @router.api_route(path="/{rest:path}", methods=["PUT"]) [[route PUT /api/items/{*rest} write]]
            def write(rest): pass
            @router.websocket("/live") [[route GET /api/items/live live]]
            async def live(socket): pass
            def remove(): pass
            router.add_api_route("/all", remove, methods=["DELETE"]) [[route DELETE /api/items/all remove]]
            router.post("/clear")(remove) [[route POST /api/items/clear remove]]
            --- app/main.py
            from fastapi import APIRouter, FastAPI
            from app import base, items
            from app.config import settings
            def ready(): pass
            def install(target):
                target.add_api_route("/ready", ready) [[route GET /staff/ready ready]]
            def create():
                app = FastAPI()
                for router in (items.router, base.shared):
                    app.include_router(router, prefix=settings.API)
                return app
            app = create()
            staff = FastAPI()
            install(staff)
            app.mount("/staff", staff)
            loose = APIRouter(prefix="/loose")
            @loose.get("") [[route GET /loose alone]]
            def alone(): pass
            --- app/other.py
            from unittest import mock
            from cachelib import Cache
            cache = Cache()
            @cache.get("/not/a/route")
            @mock.patch("app.main.ready")
            def cached(): pass
            """);
    }
}
