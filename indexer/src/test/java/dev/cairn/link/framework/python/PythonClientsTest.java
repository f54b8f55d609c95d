package dev.cairn.link.framework.python;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class PythonClientsTest {
    @Test
    void followsSessionsBasesAndWrappers() {
        check("""
            --- server.py
            from fastapi import FastAPI
            app = FastAPI()
            @app.get("/api/items/{id}") [[route GET /api/items/{id} read]]
            def read(id): pass
            @app.post("/api/items") [[route POST /api/items create]]
            def create(): pass
            --- sdk.py
            import os
            import httpx
            import requests
            from requests import post
            BASE = os.environ["BASE"]
            def direct(id):
                requests.get(f"{BASE}/api/items/{id}") [[requests read]]
                post(url=BASE + "/api/items") [[requests create]]
                requests.get("https://elsewhere.io/api/items/1")
                with requests.Session() as session:
                    session.request("POST", "http://localhost:8000/api/items") [[requests create]]
                {}.get("/api/items/1")
            class Api:
                def __init__(self):
                    self.http = httpx.AsyncClient(base_url=f"{BASE}/api")
                async def send(self, method, path):
                    return await self.http.request(method, path)
                async def add(self):
                    await self.http.post("/items") [[requests create]]
                async def one(self, id):
                    await self.send("GET", f"/items/{id}") [[requests read]]
            --- tests/test_items.py
            import redis
            from fastapi.testclient import TestClient
            from server import app
            client = TestClient(app)
            cache_client = redis.Redis()
            def test_items(other: TestClient):
                client.get("/api/items/1") [[requests read]]
                other.post("/api/items") [[requests create]]
                client.post(app.url_path_for("create")) [[requests create]]
                cache_client.get("/api/items/1")
            """);
    }
}
