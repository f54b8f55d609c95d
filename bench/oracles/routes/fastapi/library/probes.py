from fastapi import FastAPI


def ready():
    return {"ready": True}


def install(app: FastAPI) -> None:
    @app.api_route("/health", methods=["GET", "HEAD"])
    def health():
        return {"ok": True}

    app.add_api_route("/ready", ready)
