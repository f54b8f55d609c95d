from fastapi import FastAPI

from library import probes
from library.api import api_router
from library.api.books import router as books_router
from library.config import API_ROOT, settings
from library.staff import staff_app


def create_app() -> FastAPI:
    application = FastAPI(title="Library")
    application.include_router(api_router, prefix=settings.current_api)
    application.include_router(books_router, prefix=f"{API_ROOT}/v1", deprecated=True)
    application.mount(settings.staff_path, staff_app)
    probes.install(application)
    return application


app = create_app()


@app.get("/")
@app.get("/welcome")
def welcome():
    return {"name": "Library"}


@app.get("/covers/{location:path}")
def cover(location: str):
    return {"cover": location}
